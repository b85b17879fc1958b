#include "read/encoding.hpp"

#include <iconv.h>
#include <magic.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/input/text.hpp"
#include "read/bytes.hpp"

namespace deltadag::cli {
namespace {

/// The part that needs decoding: all but the first lines, where those are ASCII.
std::string_view beyond_ascii(std::string_view bytes) {
  constexpr std::size_t kBlock = 1 << 12;
  for (std::size_t first = 0; first < bytes.size(); first += kBlock) {
    unsigned char bits = 0;
    for (const unsigned char byte : bytes.substr(first, kBlock)) bits |= byte;
    if (bits >= 0x80) return bytes.substr(first == 0 ? 0 : bytes.rfind('\n', first - 1) + 1);
  }
  return {};
}

std::string encoding_of(std::string_view bytes, std::string_view source) {
  const std::unique_ptr<magic_set, decltype(&magic_close)> magic(
      magic_open(MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT | MAGIC_NO_CHECK_CSV | MAGIC_NO_CHECK_JSON),
      magic_close);
  const char* found = magic && magic_load(magic.get(), nullptr) == 0
                          ? magic_buffer(magic.get(), bytes.data(), bytes.size())
                          : nullptr;
  const std::string name = found ? found : "binary";
  if (name == "binary") {
    throw InputError("{} is not plain text. Save the table as CSV or xlsx, or name its --encoding.", source);
  }
  // libmagic has several names for text of one byte a character; Windows-1252 covers them.
  return name.starts_with("utf-") ? name : "windows-1252";
}

std::string convert_to_utf8(std::string& bytes, const std::string& encoding, std::string_view source) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw InputError("--encoding {} is unknown; `iconv -l` lists the names.", quote(encoding));
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, decltype(&iconv_close)> converter(opened,
                                                                                          iconv_close);
  require_memory(static_cast<double>(bytes.size()), source);
  std::string text;
  text.reserve(bytes.size());
  std::array<char, 1 << 16> chunk;
  char* from = bytes.data();
  for (std::size_t left = bytes.size(); left > 0;) {
    char* to = chunk.data();
    std::size_t room = chunk.size();
    const bool invalid =
        iconv(opened, &from, &left, &to, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(chunk.data(), to);
    if (!invalid) continue;
    throw InputError(
        "{}, line {}, is not {} text. Save the table as UTF-8 CSV, or name its encoding with --encoding.",
        source, std::ranges::count(text, '\n') + 1, encoding);
  }
  return text;
}

/// Files that users may take for tables.
void refuse_other_formats(std::string_view bytes, std::string_view source) {
  using std::string_view_literals::operator""sv;
  static constexpr auto kFormats = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\xD0\xCF\x11\xE0", "an old or protected Excel file. Save it as xlsx or CSV, without a password"},
      {"BZh91AY", "compressed with bzip2. Unpack it first"},
      {"\xFD"
       "7zXZ",
       "compressed with xz. Unpack it first"},
      {"\x28\xB5\x2F\xFD", "compressed with zstd. Unpack it first"},
      {"\x89HDF", "an HDF5 file. Export it as CSV, or use deltadag from Python"},
      {"PAR1\x15", "a Parquet file. Export it as CSV, or use deltadag from Python"},
      {"X\n\0\0"sv, "an R object. Export it with write.csv, or use deltadag from R"},
      {"RDX3\n", "an R workspace. Export it with write.csv, or use deltadag from R"},
      {"<table", "a web page. Open it in a spreadsheet, and save it as xlsx or CSV"},
      {"<html", "a web page. Open it in a spreadsheet, and save it as xlsx or CSV"},
      {"<!DOCTYPE", "a web page. If it was to be a table, download it again"},
      {"<?xml", "an XML file. Export it as xlsx or CSV"},
      {"{\"", "a JSON file. Export it as CSV"},
      {"[{", "a JSON file. Export it as CSV"},
      {"%%MatrixMarket", "a Matrix Market file. Export it as a table with names"},
      {"version https://git-lfs", "only a Git LFS pointer. Run git lfs pull"},
  });
  for (const auto& [magic, advice] : kFormats) {
    if (bytes.starts_with(magic)) throw InputError("{} is {}.", source, advice);
  }
}

}  // namespace

std::string decode_text(std::string bytes, std::string encoding, std::string_view source) {
  refuse_other_formats(bytes, source);
  const std::string_view foreign = beyond_ascii(bytes);
  if (encoding.empty() && !foreign.empty()) encoding = encoding_of(foreign, source);
  std::string text = encoding.empty() ? std::move(bytes) : convert_to_utf8(bytes, encoding, source);
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    throw InputError(
        "{}, line {}, has a zero byte, so it is not plain text. Save the table as CSV or xlsx; if it is "
        "UTF-16, add --encoding utf-16le.",
        source, std::count(text.data(), &text[zero], '\n') + 1);
  }
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  return text;
}

}  // namespace deltadag::cli
