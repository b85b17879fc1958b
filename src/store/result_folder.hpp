#pragma once

#include <array>
#include <filesystem>
#include <functional>

#include "deltadag/fit/result.hpp"
#include "store/folder.hpp"

namespace deltadag {

struct ResultTable {
  const char* name;
  Table Result::*table;
};

inline constexpr auto kResultTables = std::to_array<ResultTable>({{"edges", &Result::edges},
                                                                  {"nodes", &Result::nodes},
                                                                  {"states", &Result::states},
                                                                  {"graphs", &Result::graphs},
                                                                  {"points", &Result::points},
                                                                  {"models", &Result::models}});

/// Throws what `save_result` would; call it before the long work starts.
void check_result_folder(const std::filesystem::path& dir, bool force);

/// Writes the tables, `extra_files` (the report) and run.json, whole or not at all. `force` replaces an
/// earlier result, but never another folder, nor the user's own files inside a result.
void save_result(const Result& result, const std::filesystem::path& dir, bool force,
                 FolderFiles extra_files = {}, const std::function<bool()>& interrupted = {});

Result load_result(const std::filesystem::path& dir);

}  // namespace deltadag
