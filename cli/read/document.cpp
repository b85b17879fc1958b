#include "read/document.hpp"

#include <filesystem>
#include <utility>

#include "deltadag/base/error.hpp"
#include "read/bytes.hpp"
#include "read/encoding.hpp"
#include "read/xlsx.hpp"

namespace deltadag::cli {

Document read_document(const std::string& path, const ReadOptions& options) {
  const SheetPath place = split_sheet(path);
  return open_document(read_bytes(place.path), path == "-" ? "standard input" : path, place.sheet, options);
}

Document open_document(std::string bytes, const std::string& source, const std::string& sheet,
                       const ReadOptions& options) {
  if (options.checksum) *options.checksum = checksum_of(bytes);
  if (is_zip(bytes)) return {source, sheet_as_csv(bytes, sheet, source, options.notes), ','};
  if (!sheet.empty()) throw InputError("{}: only an xlsx workbook has sheets.", source);
  return {source, decode_text(std::move(bytes), options.encoding, source)};
}

SheetPath split_sheet(const std::string& path) {
  std::error_code absent;
  if (std::filesystem::exists(path, absent)) return {path, {}};
  for (std::size_t mark = path.find('#'); mark != std::string::npos; mark = path.find('#', mark + 1)) {
    if (std::filesystem::is_regular_file(path.substr(0, mark), absent))
      return {path.substr(0, mark), path.substr(mark + 1)};
  }
  return {path, {}};
}

}  // namespace deltadag::cli
