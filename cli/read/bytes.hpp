#pragma once

#include <string>
#include <string_view>

namespace deltadag::cli {

/// The content of a file, or of standard input for "-", with any gzip undone.
std::string read_bytes(const std::string& path);

/// As in "crc32:1c291ca3".
std::string checksum_of(std::string_view bytes);

/// Throws InputError where reading `source` needs more memory than is left.
void require_memory(double bytes, std::string_view source);

}  // namespace deltadag::cli
