#include "read/bytes.hpp"

#include <fmt/core.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <memory>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/input/names.hpp"
#include "store/memory.hpp"

namespace deltadag::cli {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kSmallestBuffer = 1 << 12;
constexpr std::size_t kLargestRead = 1 << 30;
/// Smaller needs are not worth asking the system about.
constexpr double kTrivialMemory = 16e6;

struct GzipCloser {
  void operator()(gzFile file) const { gzclose(file); }
};
using GzipFile = std::unique_ptr<gzFile_s, GzipCloser>;

/// " Did you mean ...?", or nothing.
std::string similar_file(const fs::path& path) {
  Texts names;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(fs::absolute(path).parent_path(), unreadable)) {
    names.push_back(entry.path().filename().string());
  }
  const NameIndex files(names, "file");
  const std::string name = path.filename().string();
  return files.has_near(name) ? fmt::format(" {}", files.suggestion(name)) : "";
}

GzipFile open_source(const std::string& path) {
  if (path.empty()) throw InputError("A file name is empty.");
  if (path == "-") {
    static bool used = false;
    if (std::exchange(used, true)) throw InputError("Only one file can come from standard input.");
  }
  GzipFile file(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"));
  if (file) return file;
  const int cause = errno;
  throw InputError("Cannot read {}: {}.{}", path, std::strerror(cause),
                   cause == ENOENT ? similar_file(path) : "");
}

}  // namespace

std::string read_bytes(const std::string& path) {
  const GzipFile file = open_source(path);
  std::error_code unsized;
  const std::size_t stored = fs::file_size(path, unsized);
  std::size_t capacity = unsized ? kSmallestBuffer : stored + 1;
  std::string bytes;
  std::size_t filled = 0;
  for (int got = 1; got > 0; filled += std::max(got, 0)) {
    if (filled == bytes.size()) {
      require_memory(static_cast<double>(capacity), path);
      bytes.resize(capacity);
      capacity = std::max(2 * capacity, kSmallestBuffer);
    }
    got = gzread(file.get(), bytes.data() + filled,
                 static_cast<unsigned>(std::min(bytes.size() - filled, kLargestRead)));
  }
  const int cause = errno;
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status == Z_ERRNO) throw InputError("Cannot read {}: {}.", path, std::strerror(cause));
  if (status != Z_OK)
    throw InputError("{} is a damaged or incomplete gzip file. Copy or download it again.", path);
  bytes.resize(filled);
  return bytes;
}

std::string checksum_of(std::string_view bytes) {
  return fmt::format("crc32:{:08x}", crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void require_memory(double bytes, std::string_view source) {
  if (bytes < kTrivialMemory) return;
  const double available = available_memory();
  if (available == 0 || bytes <= available) return;
  throw InputError(
      "Reading {} needs another {:.2f} GB of memory, but {:.2f} GB is free. Use a smaller table, or a "
      "larger machine.",
      source, bytes / 1e9, available / 1e9);
}

}  // namespace deltadag::cli
