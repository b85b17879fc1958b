#include "shard/shard_file.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <fstream>

#include "deltadag/base/error.hpp"
#include "deltadag/base/version.hpp"
#include "deltadag/input/text.hpp"
#include "read/bytes.hpp"
#include "shard/packing.hpp"
#include "store/files.hpp"

// A shard is three lines of text (a signature, the version, and a checksum of the rest) and then CBOR.
namespace deltadag::cli {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kSignature = "deltadag shard";

std::string version_line() { return fmt::format("{}, format {}", kVersion, kShardFormat); }

/// 0 for anything but a whole number.
int whole_number(std::string_view text) {
  int number = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

bool is_shard(const std::string& path) {
  if (!fs::is_regular_file(path)) return false;
  std::string start(kSignature.size(), ' ');
  std::ifstream(path).read(start.data(), std::ssize(start));
  return start == kSignature;
}

}  // namespace

Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  const int number = whole_number(text.substr(0, slash));
  const int total = slash == std::string::npos ? 0 : whole_number(text.substr(slash + 1));
  if (number < 1 || number > total)
    throw InputError("--shard takes I/N, with I from 1 to N, as in 1/4; not {}.", quote(text));
  return {number - 1, total};
}

void check_shard_path(const std::string& path, bool force) {
  if (!fs::path(path).has_filename() || fs::is_directory(path))
    throw InputError("With --shard, --out names a file, such as shards/1.shard; not {}.", quote(path));
  if (fs::exists(path) && !is_shard(path))
    throw InputError("{} exists and is no shard, so it is never replaced. Choose another --out.", path);
  if (fs::exists(path) && !force) throw InputError("{} exists. Add --force to replace it.", path);
  try {
    const fs::path folder = fs::absolute(path).parent_path();
    fs::create_directories(folder);
    const Staging trial(folder);
  } catch (const std::system_error& error) {
    throw InputError("Cannot write {}: {}.", path, error.code().message());
  }
}

void save_shard(const ShardFile& file, const std::string& path, bool force) {
  check_shard_path(path, force);
  std::string bytes = pack_shard(file);
  bytes.insert(0, fmt::format("{}\n{}\n{}\n", kSignature, version_line(), checksum_of(bytes)));
  write_file(path, bytes, force);
}

ShardFile load_shard(const std::string& path) {
  const std::string bytes = read_bytes(path);
  std::string_view rest = bytes;
  if (take_line(rest) != kSignature)
    throw InputError("{} is no shard: merge takes the files that fit --shard writes.", path);
  const std::string_view version = take_line(rest);
  const std::string_view checksum = take_line(rest);
  if (checksum != checksum_of(rest))
    throw InputError("{} is damaged or incomplete. Copy it again, or run that shard again.", path);
  if (version != version_line()) {
    throw InputError("{} is from version {}, but this is {}. Run the shards and merge with one version.",
                     path, quote(version), quote(version_line()));
  }
  return unpack_shard(rest, path);
}

}  // namespace deltadag::cli
