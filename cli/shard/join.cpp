#include "shard/join.hpp"

#include <fmt/format.h>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/settings.hpp"

namespace deltadag::cli {
namespace {

/// What two shards disagree on.
Texts disagreements(const ShardFile& a, const ShardFile& b) {
  Texts found;
  if (a.shard.count != b.shard.count)
    found.push_back(fmt::format("the number of shards ({} and {})", a.shard.count, b.shard.count));
  for (const auto& [part, checksum] : a.fingerprints) {
    if (b.fingerprints.at(part) != checksum) found.push_back(part);
  }
  for (const Setting& setting : settings()) {
    if (setting.name != "threads" && setting.get(a.run.options) != setting.get(b.run.options))
      found.push_back(setting.flag());
  }
  return found;
}

void require_all(const std::map<int, std::string>& given, int total) {
  constexpr int kMostNamed = 20;
  const int lacking = total - count(given);
  if (lacking == 0) return;
  std::vector<int> numbers;
  for (int index = 0; index < total && count(numbers) < kMostNamed; ++index) {
    if (!given.contains(index)) numbers.push_back(index + 1);
  }
  throw InputError(
      "Of the {} shards, these are missing: {}{}. Run them, as in --shard {}/{}, and give merge all.", total,
      fmt::join(numbers, ", "), lacking > kMostNamed ? fmt::format(" and {} more", lacking - kMostNamed) : "",
      numbers.front(), total);
}

}  // namespace

ShardFile join_shards(const Texts& paths) {
  ShardFile joined = load_shard(paths.front());
  std::map<int, std::string> given{{joined.shard.index, paths.front()}};
  for (const std::string& path : std::span(paths).subspan(1)) {
    ShardFile file = load_shard(path);
    if (const Texts differing = disagreements(joined, file); !differing.empty()) {
      throw InputError("{} and {} are shards of different fits: they differ in {}. Run all with one command.",
                       paths.front(), path, fmt::join(differing, ", "));
    }
    if (const auto [earlier, is_new] = given.emplace(file.shard.index, path); !is_new) {
      throw InputError("{} and {} are both shard {}/{}. Give each shard once.", earlier->second, path,
                       file.shard.index + 1, file.shard.count);
    }
    if (file.shard.index == 0) std::swap(joined, file);
    joined.parts.estimates.merge(file.parts.estimates);
    joined.parts.permutations.merge(file.parts.permutations);
    joined.parts.resamples.merge(file.parts.resamples);
  }
  require_all(given, joined.shard.count);
  return joined;
}

}  // namespace deltadag::cli
