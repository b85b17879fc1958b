#include "deltadag/report/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace deltadag::report {
namespace {

/// With the digits that suit numbers of the size `scale`.
std::string number_at_scale(double number, double scale) {
  if (!std::isfinite(number)) return "";
  if (scale == 0) return "0";
  if (scale < 1e-3 || scale >= 1e6) return fmt::format("{:.1e}", number);
  const int magnitude = static_cast<int>(std::floor(std::log10(scale)));
  const int decimals = std::max(0, (magnitude < 0 ? 1 : 2) - magnitude);
  const bool rounds_to_zero = std::abs(number) < 0.5 * std::pow(10, -decimals);
  return fmt::format("{:.{}f}", rounds_to_zero ? 0.0 : number, decimals);
}

double scale_of(const Estimate& estimate) {
  return estimate.has_interval() ? std::max(std::abs(estimate.low), std::abs(estimate.high))
                                 : std::abs(estimate.value);
}

}  // namespace

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> result;
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    result.push_back(text.substr(start, end - start));
  }
  return result;
}

std::string printable(std::string_view text) {
  std::string result;
  for (const std::string_view character : characters(text)) {
    const bool control = character < " " || (character >= "\x7f" && character < "\u00a0");
    result += control ? " " : character;
  }
  return result;
}

std::string shortened(std::string_view name, int limit) {
  const std::vector<std::string_view> letters = characters(name);
  if (count(letters) <= limit) return printable(name);
  const int tail = std::max(1, (limit - 1) / 2);
  const auto from = [&](int letter) { return letters[letter].data() - name.data(); };
  return printable(name.substr(0, from(std::max(0, limit - 1 - tail)))) + "…" +
         printable(name.substr(from(count(letters) - tail)));
}

std::vector<std::string> wrap(std::string_view text, double width,
                              const std::function<double(std::string_view)>& measure) {
  std::vector<std::string> lines;
  const std::string plain = printable(text);
  for (std::size_t start = 0, end = 0; start < plain.size(); start = end + 1) {
    end = std::min(plain.find(' ', start), plain.size());
    const std::string word = plain.substr(start, end - start);
    if (lines.empty() || measure(lines.back() + ' ' + word) > width) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
}

std::string paragraph_of(const std::vector<std::string>& sentences) {
  std::string paragraph;
  for (const std::string& sentence : sentences) {
    paragraph += paragraph.empty() || sentence.empty() ? sentence : ' ' + sentence;
  }
  return paragraph;
}

std::string listed(const std::vector<std::string>& items) {
  std::string result;
  for (int i = 0; i < count(items); ++i) {
    if (i > 0) result += i + 1 == count(items) ? " and " : ", ";
    result += items[i];
  }
  return result;
}

std::string aligned(const std::vector<Texts>& lines) {
  std::vector<int> widths(lines.front().size());
  for (const Texts& line : lines) {
    for (int i = 0; i < count(line); ++i) widths[i] = std::max(widths[i], count(characters(line[i])));
  }
  std::string result;
  for (const Texts& line : lines) {
    for (int i = 0; i < count(line); ++i) result += fmt::format("  {:<{}}", line[i], widths[i]);
    result.erase(result.find_last_not_of(' ') + 1);
    result += '\n';
  }
  return result;
}

std::string file_suffix(const Findings& findings, int group) {
  if (!findings.compares()) return "";
  std::string suffix = fmt::format("_{}_", group + 1);
  for (const char letter : findings.groups[group].name.substr(0, 40)) {
    const char lower = static_cast<char>(letter | 0x20);
    const bool plain = (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9');
    if (plain || suffix.back() != '_') suffix += plain ? letter : '_';
  }
  if (suffix.back() == '_') suffix.pop_back();
  return suffix;
}

std::string count_text(long number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", count_text(number / 1000), number % 1000);
}

std::string counted(long number, std::string_view noun) {
  return fmt::format("{} {}{}", count_text(number), noun, number == 1 ? "" : "s");
}

std::string percent_text(double share) { return fmt::format("{:.4g}%", 100 * share); }

std::string probability_text(double probability) {
  if (std::isnan(probability)) return "";
  if (probability >= 0.995) return ">0.99";
  if (probability < 0.005) return "<0.01";
  return fmt::format("{:.2f}", probability);
}

std::string number_text(double number) { return number_at_scale(number, std::abs(number)); }

std::string value_text(const Estimate& estimate) {
  return number_at_scale(estimate.value, scale_of(estimate));
}

std::string interval_text(const Estimate& estimate) {
  if (!estimate.known() || !estimate.has_interval()) return "";
  return fmt::format("({}, {})", number_at_scale(estimate.low, scale_of(estimate)),
                     number_at_scale(estimate.high, scale_of(estimate)));
}

std::string estimate_text(const Estimate& estimate) {
  return paragraph_of({value_text(estimate), interval_text(estimate)});
}

}  // namespace deltadag::report
