#include "store/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <system_error>

#include "deltadag/base/error.hpp"

namespace deltadag {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kStagingPrefix = ".deltadag-partial-";

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

}  // namespace

std::string read_file(const fs::path& path) {
  const OpenFile file(std::fopen(path.c_str(), "rb"));
  std::string content;
  std::array<char, 1 << 16> chunk;
  while (file && !std::feof(file.get()) && !std::ferror(file.get())) {
    content.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
  }
  if (!file || std::ferror(file.get()))
    throw InputError("Cannot read {}: {}.", path.string(), std::strerror(errno));
  return content;
}

void write_new_file(const fs::path& path, std::string_view content) {
  OpenFile file(std::fopen(path.c_str(), "wbx"));
  const bool written = file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                       std::fclose(file.release()) == 0;
  if (!written)
    throw std::system_error(errno, std::generic_category(), "Cannot write " + path.filename().string());
}

Staging::Staging(const fs::path& parent) {
  std::string pattern = (parent / kStagingPrefix).string() + "XXXXXX";
  if (!mkdtemp(pattern.data()))
    throw std::system_error(errno, std::generic_category(), "Cannot write in " + parent.string());
  path_ = pattern;
}

Staging::~Staging() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

bool Staging::is_leftover(const fs::path& path) {
  return path.filename().string().starts_with(kStagingPrefix);
}

void write_file(const fs::path& path, std::string_view content, bool force) {
  const bool exists = fs::exists(path);
  if (exists && !fs::is_regular_file(path))
    throw InputError("{} exists and is not a plain file.", path.string());
  if (exists && !force) throw InputError("{} exists. Add --force to replace it.", path.string());
  const fs::path target = fs::weakly_canonical(fs::absolute(path));
  fs::create_directories(target.parent_path());
  const Staging staging(target.parent_path());
  write_new_file(staging.path() / target.filename(), content);
  fs::rename(staging.path() / target.filename(), target);
}

}  // namespace deltadag
