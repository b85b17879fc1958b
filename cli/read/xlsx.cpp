#include "read/xlsx.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <map>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/base/matrix.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/text.hpp"
#include "read/bytes.hpp"
#include "read/package.hpp"

namespace deltadag::cli {
namespace {

constexpr int kSheetColumns = 16'384;
constexpr int kSheetRows = 1'048'576;

/// -1 where it is none.
int whole_number(std::string_view text) {
  int value = -1;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

struct Relation {
  std::string kind;  ///< The end of its type: "worksheet", "styles".
  std::string part;
};

/// By ID. An empty `part` is the package itself.
std::map<std::string, Relation> relations_of(const Package& package, const std::filesystem::path& part) {
  std::map<std::string, Relation> relations;
  const auto open = [&](const Tag& tag) {
    const std::string_view type = tag["Type"];
    const std::filesystem::path target =
        (part.parent_path() / tag["Target"]).lexically_normal().relative_path();
    relations[std::string(tag["Id"])] = {std::string(type.substr(type.rfind('/') + 1)), target.string()};
  };
  package.parse((part.parent_path() / "_rels" / part.filename()).string() + ".rels", {open, {}});
  return relations;
}

/// Gathers the runs of a rich text, without the readings that Japanese text may carry.
struct RichText {
  std::string text;
  bool in_reading = false;

  void open(std::string_view name) { in_reading = in_reading || name == "rPh"; }
  void close(std::string_view name, std::string_view content) {
    if (name == "rPh") in_reading = false;
    if (name == "t" && !in_reading) text += content;
  }
};

/// The built-in formats of ECMA-376, 18.8.30, or a code with a part of a date outside quotes and brackets.
bool is_date_format(int id, std::string_view code) {
  if (code.empty())
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58);
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char c = code[at];
    if (c == '"' || c == '[') at = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
    if (c == '\\' || c == '_' || c == '*') ++at;
    if (std::string_view("dmyhsDMYHS").find(c) != std::string_view::npos) return true;
  }
  return false;
}

struct Workbook {
  Texts names;  ///< Of the worksheets.
  Texts parts;
  std::vector<bool> hidden;
  Texts strings;
  std::vector<bool> date_styles;
  bool from_1904 = false;

  void read_strings(const Package& package, const std::string& part, const std::string& source) {
    RichText item;
    double held = 0;
    const auto close = [&](std::string_view name, std::string_view content) {
      item.close(name, content);
      if (name != "si") return;
      held += static_cast<double>(sizeof(std::string) + item.text.size());
      if (strings.size() == strings.capacity()) require_memory(2 * held, source);
      strings.push_back(std::exchange(item.text, {}));
    };
    package.parse(part, {[&](const Tag& tag) { item.open(tag.name); }, close});
  }

  void read_styles(const Package& package, const std::string& part) {
    std::map<int, std::string> codes;
    bool in_cell_styles = false;
    const auto open = [&](const Tag& tag) {
      const int id = whole_number(tag["numFmtId"]);
      if (tag.name == "numFmt") codes.emplace(id, tag["formatCode"]);
      if (tag.name == "cellXfs") in_cell_styles = true;
      if (tag.name == "xf" && in_cell_styles) date_styles.push_back(is_date_format(id, codes[id]));
    };
    package.parse(
        part, {open, [&](std::string_view name, std::string_view) { in_cell_styles &= name != "cellXfs"; }});
  }

  std::string date_text(double serial) const {
    namespace time = std::chrono;
    const time::sys_days origin = from_1904 ? time::year(1904) / 1 / 1 : time::year(1899) / 12 / 30;
    const auto seconds = std::lround(serial * 86'400);
    const time::year_month_day day(origin + time::days(seconds / 86'400));
    std::string text = fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                                   static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    if (seconds % 86'400 != 0)
      text += fmt::format(" {:02}:{:02}:{:02}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
    return text;
  }
};

Workbook read_workbook(const Package& package, const std::string& source) {
  std::string main;
  if (package.has("_rels/.rels")) {
    for (const auto& [id, relation] : relations_of(package, "")) {
      if (relation.kind == "officeDocument" && relation.part.ends_with(".xml")) main = relation.part;
    }
  }
  if (main.empty())
    throw InputError("{} is a zip archive, but no xlsx workbook. Unpack it, or save it as xlsx or CSV.",
                     source);

  Workbook book;
  std::map<std::string, Relation> relations = relations_of(package, main);
  const auto open = [&](const Tag& tag) {
    if (tag.name == "workbookPr") book.from_1904 |= tag["date1904"] == "1" || tag["date1904"] == "true";
    if (tag.name != "sheet") return;
    const Relation& relation = relations[std::string(tag["id"])];
    if (relation.kind != "worksheet") return;
    book.names.emplace_back(tag["name"]);
    book.parts.push_back(relation.part);
    book.hidden.push_back(!tag["state"].empty() && tag["state"] != "visible");
  };
  package.parse(main, {open, {}});
  for (const auto& [id, relation] : relations) {
    if (relation.kind == "sharedStrings") book.read_strings(package, relation.part, source);
    if (relation.kind == "styles") book.read_styles(package, relation.part);
  }
  return book;
}

/// Turns the cells of a worksheet, which leaves out the empty ones, into lines.
class SheetReader {
 public:
  SheetReader(const Package& package, const Workbook& book, const std::string& source)
      : package_(package), book_(book), source_(source) {}

  /// Empty where the sheet is.
  std::string read(const std::string& part) {
    package_.parse(part, {[&](const Tag& tag) { open(tag); },
                          [&](std::string_view name, std::string_view text) { close(name, text); }});
    if (width_ == 0) return {};
    require_memory(bytes_ + static_cast<double>(width_) * count(lines_), source_);
    std::string csv;
    for (Line& line : lines_) {
      if (line.cells > 0) csv.append(std::exchange(line.text, {})).append(width_ - line.cells, ',');
      csv += '\n';
    }
    return csv;
  }

 private:
  struct Line {
    std::string text;
    int cells = 0;
  };

  void open(const Tag& tag) {
    value_.open(tag.name);
    if (tag.name == "row") start_row(tag["r"].empty() ? count(lines_) + 1 : whole_number(tag["r"]));
    if (tag.name != "c") return;
    int column = 0;
    for (const char c : tag["r"].substr(0, 4))
      column = c >= 'A' && c <= 'Z' ? 26 * column + c - 'A' + 1 : column;
    column_ = column > 0 ? column : column_ + 1;
    type_ = tag["t"];
    style_ = whole_number(tag["s"]);
    value_ = {};
    has_formula_ = false;
  }

  void start_row(int number) {
    if (number <= count(lines_) || number > kSheetRows) package_.refuse_damaged();
    lines_.resize(number);
    column_ = 0;
  }

  void close(std::string_view name, std::string_view text) {
    value_.close(name, text);
    if (name == "v") value_.text = text;
    if (name == "f") has_formula_ = true;
    if (name != "c") return;
    if (value_.text.empty() && has_formula_ && type_ != "str") {
      throw InputError(
          "{}, row {}, has a formula without a saved value. Open the workbook in a spreadsheet and save it.",
          source_, lines_.size());
    }
    if (!value_.text.empty()) put(cell_text());
  }

  static std::string in_quotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
  }

  std::string cell_text() const {
    if (type_ == "s") {
      const int index = whole_number(value_.text);
      if (index < 0 || index >= count(book_.strings)) package_.refuse_damaged();
      return in_quotes(book_.strings[index]);
    }
    if (type_ == "b") return value_.text == "0" ? "FALSE" : "TRUE";
    const auto number = type_.empty() || type_ == "n" ? parse_number(value_.text) : std::nullopt;
    if (!number) return in_quotes(value_.text);
    constexpr double kLastDay = 2'958'466;
    const bool date = style_ >= 0 && style_ < count(book_.date_styles) && book_.date_styles[style_];
    return date && *number >= 0 && *number < kLastDay ? book_.date_text(*number) : number_text(*number);
  }

  void put(const std::string& text) {
    if (lines_.empty() || column_ <= lines_.back().cells || column_ > kSheetColumns)
      package_.refuse_damaged();
    Line& line = lines_.back();
    const int separators = column_ - std::max(line.cells, 1);
    line.text.append(separators, ',').append(text);
    line.cells = column_;
    width_ = std::max(width_, column_);
    bytes_ += separators + count(text);
    if (bytes_ < 2 * checked_bytes_) return;
    require_memory(2 * bytes_, source_);
    checked_bytes_ = bytes_;
  }

  const Package& package_;
  const Workbook& book_;
  const std::string& source_;
  std::vector<Line> lines_;
  int width_ = 0;
  double bytes_ = 0;
  double checked_bytes_ = 0;

  int column_ = 0;  ///< From 1.
  std::string type_;
  int style_ = -1;
  RichText value_;
  bool has_formula_ = false;
};

}  // namespace

bool is_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

std::string sheet_as_csv(std::string_view bytes, const std::string& sheet, const std::string& source,
                         Notes* notes) {
  const Package package(bytes, source);
  const Workbook book = read_workbook(package, source);
  const auto read = [&](int index) { return SheetReader(package, book, source).read(book.parts[index]); };
  if (!sheet.empty()) return read(NameIndex(book.names, "sheet").at(sheet, source));
  for (int index = 0; index < count(book.names); ++index) {
    std::string csv = book.hidden[index] ? "" : read(index);
    if (csv.empty()) continue;
    if (notes && std::count(book.hidden.begin(), book.hidden.end(), false) > 1) {
      notes->push_back({"sheet",
                        fmt::format("{} has the sheets {}; {} was read. To choose another, write {}#NAME.",
                                    source, name_some(book.names), quote(book.names[index]), source),
                        {book.names[index]},
                        true});
    }
    return csv;
  }
  return {};
}

}  // namespace deltadag::cli
