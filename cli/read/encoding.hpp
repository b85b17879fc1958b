#pragma once

#include <string>
#include <string_view>

namespace deltadag::cli {

/// Text as UTF-8 without a byte-order mark, each line ending in "\n" or "\r\n". Unless `encoding` names
/// another, it is Unicode or Windows-1252. Throws InputError at bytes that are no such text.
std::string decode_text(std::string bytes, std::string encoding, std::string_view source);

}  // namespace deltadag::cli
