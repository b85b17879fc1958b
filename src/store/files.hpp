#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace deltadag {

/// Throws InputError where the file cannot be read.
std::string read_file(const std::filesystem::path& path);

/// Creates a file, and never replaces one.
void write_new_file(const std::filesystem::path& path, std::string_view content);

/// A new hidden folder inside `parent`, removed with all in it at the end of the scope.
class Staging {
 public:
  explicit Staging(const std::filesystem::path& parent);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  /// What a killed process may leave behind.
  static bool is_leftover(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// Writes one file, whole or not at all. Throws InputError where it exists and `force` is not set.
void write_file(const std::filesystem::path& path, std::string_view content, bool force);

}  // namespace deltadag
