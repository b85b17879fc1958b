#pragma once

#include <string>
#include <string_view>

#include "shard/shard_file.hpp"

namespace deltadag::cli {

/// Shards are not kept, so there are no migrations: another format is refused.
inline constexpr int kShardFormat = 1;

/// As CBOR, which keeps every bit of a number.
std::string pack_shard(const ShardFile& file);

/// Throws InputError, naming `source`, at bytes of another layout.
ShardFile unpack_shard(std::string_view bytes, std::string_view source);

Fingerprints fingerprints_of(const FitInput& input);

}  // namespace deltadag::cli
