#pragma once

#include <string>
#include <string_view>

#include "deltadag/data/table.hpp"

namespace deltadag {

// What a column seems to be, by its name and its cells.

/// "sample", "patient_id", "Unnamed: 0".
bool is_id_name(std::string_view name);

/// "condition", "batch".
bool is_group_name(std::string_view name);

/// Whether so many cells are numbers that the rest are mistakes.
bool is_mostly_numbers(const Texts& cells);

/// Text such as "5.2 mg", or a few numbers among many "<LOD".
bool holds_measurements(const Texts& cells);

bool all_whole(const Numbers& values);

/// Row numbers, or whole numbers under the name of an ID.
bool is_numeric_id(const std::string& name, const Numbers& values, bool first_column);

/// Too many different values to be counts by chance.
bool could_be_ids(const Numbers& values);

/// Of a text column of mostly numbers: 007, 008; or 1, 2, 3, 3b under the name of an ID.
bool holds_text_ids(const Column& column, int position);

bool names_samples(const Column& column);

}  // namespace deltadag
