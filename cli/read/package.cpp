#include "read/package.hpp"

#include <expat.h>
#include <zip.h>

#include <array>
#include <exception>

#include "deltadag/base/error.hpp"

namespace deltadag::cli {
namespace {

/// Excel's own limit on a cell is 32,767 characters.
constexpr std::size_t kLongestText = 1 << 20;

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

/// Exceptions must not pass through expat's C frames, so the first is kept until it returns.
struct XmlSession {
  const XmlHandler& handler;
  XML_Parser parser;
  std::string text;
  std::exception_ptr failure;

  template <class Work>
  static void guarded(void* data, Work work) {
    auto& session = *static_cast<XmlSession*>(data);
    if (session.failure) return;
    try {
      work(session);
    } catch (...) {
      session.failure = std::current_exception();
      XML_StopParser(session.parser, XML_FALSE);
    }
  }

  static void on_open(void* data, const char* name, const char** attributes) {
    guarded(data, [&](XmlSession& session) {
      session.text.clear();
      if (session.handler.open) session.handler.open({local_name(name), attributes});
    });
  }

  static void on_close(void* data, const char* name) {
    guarded(data, [&](XmlSession& session) {
      if (session.handler.close) session.handler.close(local_name(name), session.text);
    });
  }

  static void on_text(void* data, const char* text, int length) {
    guarded(data, [&](XmlSession& session) {
      if (session.text.size() < kLongestText) session.text.append(text, length);
    });
  }
};

}  // namespace

std::string_view Tag::operator[](std::string_view attribute) const {
  for (const char* const* pair = attributes; *pair; pair += 2) {
    if (local_name(pair[0]) == attribute) return pair[1];
  }
  return {};
}

Package::Package(std::string_view bytes, std::string source)
    : source_(std::move(source)), archive_(nullptr, zip_discard) {
  zip_error_t error;
  zip_error_init(&error);
  zip_source_t* buffer = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
  if (buffer) archive_.reset(zip_open_from_source(buffer, ZIP_RDONLY, &error));
  zip_error_fini(&error);
  if (archive_) return;
  zip_source_free(buffer);
  refuse_damaged();
}

bool Package::has(const std::string& part) const {
  return zip_name_locate(archive_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

void Package::parse(const std::string& part, const XmlHandler& handler) const {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen(archive_.get(), part.c_str(), ZIP_FL_NOCASE), zip_fclose);
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                            XML_ParserFree);
  if (!file || !parser) refuse_damaged();
  XmlSession session{handler, parser.get(), {}, {}};
  XML_SetUserData(parser.get(), &session);
  XML_SetElementHandler(parser.get(), XmlSession::on_open, XmlSession::on_close);
  XML_SetCharacterDataHandler(parser.get(), XmlSession::on_text);
  std::array<char, 1 << 16> chunk;
  for (zip_int64_t got = 1; got > 0;) {
    got = zip_fread(file.get(), chunk.data(), chunk.size());
    const bool parsed =
        got >= 0 && XML_Parse(parser.get(), chunk.data(), static_cast<int>(got), got == 0) == XML_STATUS_OK;
    if (session.failure) std::rethrow_exception(session.failure);
    if (!parsed) refuse_damaged();
  }
}

void Package::refuse_damaged() const {
  throw InputError("{} is a damaged or incomplete workbook. Save it again, as xlsx or CSV.", source_);
}

}  // namespace deltadag::cli
