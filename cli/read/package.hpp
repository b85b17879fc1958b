#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct zip;

namespace deltadag::cli {

/// An XML start tag. Names are without their namespace prefixes.
struct Tag {
  std::string_view name;
  const char* const* attributes;

  /// Empty where there is no such attribute.
  std::string_view operator[](std::string_view attribute) const;
};

struct XmlHandler {
  std::function<void(const Tag&)> open;
  /// Gets the element's name, and the text since the last start tag.
  std::function<void(std::string_view name, std::string_view text)> close;
};

/// A zip archive of XML parts, held in memory.
class Package {
 public:
  /// Keeps a view of `bytes`.
  Package(std::string_view bytes, std::string source);

  bool has(const std::string& part) const;

  /// Streams a part, so that it is never held whole. Throws InputError where it is absent or damaged.
  void parse(const std::string& part, const XmlHandler& handler) const;

  [[noreturn]] void refuse_damaged() const;

 private:
  std::string source_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace deltadag::cli
