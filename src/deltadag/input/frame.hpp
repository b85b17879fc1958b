#pragma once

#include <string>
#include <vector>

#include "deltadag/data/note.hpp"
#include "deltadag/data/table.hpp"
#include "deltadag/fit/options.hpp"

namespace deltadag {

/// One table of observations, with each column put to its use.
struct Frame {
  Table variables;  ///< Numbers, under distinct names. Its row names are the samples.
  Table labels;     ///< Every other column: groups, covariates, subjects, IDs and text.
  int rows = 0;
  std::string sheet;  ///< The source of the sample sheet, if one was joined.
  Texts joined;       ///< The labels that came from it, as the options name them.
};

/// Where the user finds one cell of a label column, for messages.
std::string place_of_label(const Frame& frame, std::string_view name, int row);

/// The columns that the options name: group, subject and covariates.
Texts design_columns(const FitOptions& options);

/// Sorts the columns of a table with samples in rows. `requested` names variables that are no IDs,
/// whatever they look like.
Frame make_frame(Table table, const FitOptions& options, const Texts& requested, Notes& notes);

}  // namespace deltadag
