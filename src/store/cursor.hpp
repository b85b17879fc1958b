#pragma once

#include <string>
#include <string_view>

namespace deltadag {

struct Cell {
  std::string_view text;  ///< Without its quotes or the blanks around it. Valid until the next cell.
  bool quoted = false;
  bool malformed = false;  ///< A quote that never closes, or text after the closing one.
};

/// Walks the cells of delimited text as RFC 4180 has them. A space as the separator means any run of
/// spaces and tabs.
class Cursor {
 public:
  Cursor(std::string_view text, char separator)
      : at_(text.data()), end_(text.data() + text.size()), separator_(separator) {}

  bool done() const { return at_ == end_ && record_ended_; }
  /// Whether the last cell was the last of its record.
  bool record_ended() const { return record_ended_; }
  const char* position() const { return at_; }

  Cell next();

  /// Passes over the rest of this record, or the whole of the next, faster than cell by cell.
  void skip_record();

  /// For a caller that has read a cell itself, up to `stop`: passes it, if the cell does end there.
  bool pass(const char* stop) {
    if (stop == end_ || *stop != separator_ || separator_ == ' ') return pass_with_blanks(stop);
    at_ = stop + 1;
    record_ended_ = false;
    return true;
  }

 private:
  bool pass_with_blanks(const char* stop);
  const char* skip_blanks(const char* from) const;
  const char* plain_end(const char* from) const;
  Cell next_quoted();

  const char* at_;
  const char* end_;
  char separator_;
  bool record_ended_ = true;
  std::string unescaped_;
};

}  // namespace deltadag
