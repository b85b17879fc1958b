#pragma once

#include <fmt/core.h>

#include <cmath>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace deltadag::report {

/// HTML, SVG or GraphML under construction. Tags come from format strings only: text arguments are
/// escaped, so a user's name stays text. A `double` is a coordinate, and is written to one decimal.
class Markup {
  static std::string argument(std::string_view text);
  static std::string_view argument(const Markup& markup) { return markup.text_; }
  static int argument(int number) { return number; }
  static double argument(double coordinate) { return std::round(coordinate * 10) / 10; }

  template <class... Args>
  using Format = fmt::format_string<decltype(argument(std::declval<const Args&>()))...>;

 public:
  Markup() = default;
  template <class... Args>
  explicit Markup(Format<Args...> format, const Args&... args) {
    add(format, args...);
  }

  /// For the page's own script and style sheet.
  static Markup verbatim(std::string_view text) {
    Markup markup;
    markup.text_ = text;
    return markup;
  }

  template <class... Args>
  void add(Format<Args...> format, const Args&... args) {
    // Not format_to: clang and gcc name fmt 9's function behind it differently, and the link fails.
    text_ += fmt::format(format, argument(args)...);
  }
  void operator+=(const Markup& other) { text_ += other.text_; }

  std::size_t size() const { return text_.size(); }
  bool empty() const { return text_.empty(); }
  std::string text() && { return std::move(text_); }

 private:
  std::string text_;
};

}  // namespace deltadag::report
