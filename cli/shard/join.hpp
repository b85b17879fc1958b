#pragma once

#include "shard/shard_file.hpp"

namespace deltadag::cli {

/// The first shard, with the parts of all. Throws InputError unless `paths` are the shards of one fit, each
/// once, in any order.
ShardFile join_shards(const Texts& paths);

}  // namespace deltadag::cli
