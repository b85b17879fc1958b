#pragma once

#include <map>
#include <optional>
#include <string>

#include "deltadag/fit/parts.hpp"
#include "deltadag/fit/problem.hpp"
#include "deltadag/fit/result.hpp"

namespace deltadag::cli {

/// Checksums of the input, by what a message calls each part. They are of the values as read, so a file's
/// path and the machine do not count.
using Fingerprints = std::map<std::string, std::string>;

/// What `fit --shard` leaves for `merge`.
struct ShardFile {
  Shard shard;
  Fingerprints fingerprints;
  Run run;                         ///< Only the settings, the input files and the notes on reading them.
  std::optional<Problem> problem;  ///< In the first shard only, as it is the size of the data.
  Parts parts;
};

/// Reads "I/N", where I counts from 1.
Shard parse_shard(const std::string& text);

/// Throws what `save_shard` would; call it before the long work starts.
void check_shard_path(const std::string& path, bool force);

/// Writes the file whole or not at all. `force` replaces an earlier shard, but no other file.
void save_shard(const ShardFile& file, const std::string& path, bool force);

/// Throws InputError at a file that is no shard, is damaged, or comes from another version.
ShardFile load_shard(const std::string& path);

}  // namespace deltadag::cli
