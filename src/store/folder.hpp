#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace deltadag {

/// Names and contents. A name may lie in a subfolder.
using FolderFiles = std::vector<std::pair<std::string, std::string>>;

/// Throws InputError unless `dir` can be written and is new, empty, or (with `force`) an earlier output
/// of this kind: one for which deltadag wrote a file named `marker`.
void check_folder(const std::filesystem::path& dir, const std::string& marker, bool force);

/// Writes the files whole or not at all; the last is the marker. An earlier output's files are replaced
/// or removed, and any others are kept. `interrupted` is polled until the files are put in place.
void write_folder(const std::filesystem::path& dir, const FolderFiles& files, bool force,
                  const std::function<bool()>& interrupted = {});

/// Adds files to an earlier output, or renews them, each whole or not at all.
void update_folder(const std::filesystem::path& dir, const FolderFiles& files);

}  // namespace deltadag
