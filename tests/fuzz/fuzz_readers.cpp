// Gives the same bytes to every reader, and what they read to the code that uses it. Anything but a result
// or an InputError is a fault.

#include <zip.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "deltadag/base/error.hpp"
#include "deltadag/graph/network_table.hpp"
#include "deltadag/input/assemble.hpp"
#include "deltadag/input/resolve.hpp"
#include "read/name_lists.hpp"
#include "read/spellings.hpp"
#include "store/csv.hpp"

namespace deltadag::cli {
namespace {

template <class Work>
void allowing_refusal(Work work) {
  try {
    work();
  } catch (const InputError&) {
    return;
  }
}

/// A workbook around one sheet. Mutations of a finished archive seldom get past its checksums.
std::string workbook_of(const std::string& sheet) {
  const std::array<std::pair<const char*, std::string_view>, 6> parts{{
      {"_rels/.rels", R"(<r><r Id="1" Type="/officeDocument" Target="book.xml"/></r>)"},
      {"book.xml", R"(<b><sheet name="one" id="1"/></b>)"},
      {"_rels/book.xml.rels",
       R"(<r><r Id="1" Type="/worksheet" Target="one.xml"/><r Id="2" Type="/styles" Target="styles.xml"/>)"
       R"(<r Id="3" Type="/sharedStrings" Target="strings.xml"/></r>)"},
      {"styles.xml", R"(<s><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></s>)"},
      {"strings.xml", "<s><si><t>a</t></si><si><t>b</t></si></s>"},
      {"one.xml", sheet},
  }};
  zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(buffer);
  zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, text] : parts) {
    const auto index =
        zip_file_add(archive, name, zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
  }
  zip_close(archive);
  zip_stat_t stat;
  zip_source_stat(buffer, &stat);
  std::string bytes(stat.size, '\0');
  zip_source_open(buffer);
  zip_source_read(buffer, bytes.data(), bytes.size());
  zip_source_close(buffer);
  zip_source_free(buffer);
  return bytes;
}

void use_as_data(const Table& table) {
  std::array<FitOptions, 5> ways;
  ways[1].group = "group";
  ways[1].covariates = {"age"};
  ways[1].subject = "sample";
  ways[2].transpose = true;
  ways[2].top = 2;
  ways[3].correlation = true;
  ways[3].rows = {10};
  ways[4].group = "group";
  for (const FitOptions& options : ways) {
    FitInput input;
    input.data = {table};
    if (&options == &ways[2]) input.data.push_back(table);
    if (&options == &ways[4]) input.samples = table;
    if (input.samples) unify_spellings(input);
    allowing_refusal([&] { assemble(input, options); });
  }
}

void use_as_knowledge(const FitInput& input) {
  Study study;
  study.variables = {"a", "b", "c", "a,b"};
  study.unused = {"d"};
  study.groups.emplace_back().name = "x";
  Notes notes;
  allowing_refusal([&] { resolve_knowledge(input, study, notes); });
}

void use_table(const Table& table) {
  if (!table.columns.empty() && from_csv(to_csv(table), "saved").rows() != table.rows()) std::abort();
  use_as_data(table);
  for (const auto role : {&FitInput::prior, &FitInput::interventions}) {
    FitInput input;
    input.*role = table;
    use_as_knowledge(input);
  }
}

void read_in_every_way(const std::string& bytes) {
  Notes notes;
  ReadOptions options;
  options.threads = 1;
  options.notes = &notes;
  options.triangular = bytes.size() % 2 == 1;
  options.names_in_first_column = bytes.size() % 3 == 1;
  const Document document =
      open_document(bytes.starts_with("<sheet") ? workbook_of(bytes) : bytes, "file", {}, options);
  allowing_refusal([&] { use_table(parse_table(document, options)); });
  allowing_refusal([&] { read_network(parse_graph_table(document)); });
  allowing_refusal([&] { parse_variables(document); });
  allowing_refusal([&] {
    FitInput input;
    input.order.tiers = parse_order(document);
    use_as_knowledge(input);
  });
}

}  // namespace
}  // namespace deltadag::cli

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  deltadag::cli::allowing_refusal([&] { deltadag::from_csv(bytes, "saved"); });
  deltadag::cli::allowing_refusal([&] { deltadag::cli::read_in_every_way(bytes); });
  return 0;
}
