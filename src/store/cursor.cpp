#include "store/cursor.hpp"

namespace deltadag {

const char* Cursor::skip_blanks(const char* from) const {
  while (from != end_ && (*from == ' ' || *from == '\r' || (*from == '\t' && separator_ != '\t'))) ++from;
  return from;
}

const char* Cursor::plain_end(const char* from) const {
  const char second = separator_ == ' ' ? '\t' : separator_;
  while (from != end_ && *from != separator_ && *from != second && *from != '\n') ++from;
  return from;
}

bool Cursor::pass_with_blanks(const char* stop) {
  const char* after = skip_blanks(stop);
  const bool last = after == end_ || *after == '\n';
  const bool spaced = separator_ == ' ' && after != stop;
  if (!last && !spaced && *after != separator_) return false;
  at_ = after == end_ || (spaced && !last) ? after : after + 1;
  record_ended_ = last;
  return true;
}

Cell Cursor::next() {
  at_ = skip_blanks(at_);
  if (at_ != end_ && *at_ == '"') return next_quoted();
  const char* stop = plain_end(at_);
  std::string_view text(at_, stop - at_);
  text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
  pass(stop);
  return {text};
}

Cell Cursor::next_quoted() {
  const std::string_view rest(at_ + 1, end_ - at_ - 1);
  std::size_t close = rest.find('"');
  bool doubled = false;
  for (; close != std::string_view::npos && rest.substr(close).starts_with("\"\"");
       close = rest.find('"', close + 2)) {
    doubled = true;
  }
  if (close == std::string_view::npos || !pass(rest.data() + close + 1)) {
    // Taken as it stands, so that one stray quote cannot swallow the rows below it.
    const char* stop = plain_end(at_);
    const std::string_view text(at_, stop - at_);
    pass(stop);
    return {text, false, true};
  }
  if (!doubled) return {rest.substr(0, close), true};
  unescaped_.clear();
  for (std::size_t i = 0; i < close; i += rest[i] == '"' ? 2 : 1) unescaped_ += rest[i];
  return {unescaped_, true};
}

void Cursor::skip_record() {
  for (;;) {
    const std::string_view rest(at_, end_ - at_);
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const char* line_end = at_ + line.size();
    // Only a quoted cell can carry the record beyond its line.
    for (std::size_t mark = line.find('"'); mark != std::string_view::npos;
         mark = line.find('"', at_ - line.data())) {
      while (at_ <= line.data() + mark) {
        next();
        if (record_ended_) return;
      }
      if (at_ > line_end) break;
    }
    if (at_ > line_end) continue;
    pass(line_end);
    return;
  }
}

}  // namespace deltadag
