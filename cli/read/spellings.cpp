#include "read/spellings.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string>
#include <unordered_map>

namespace deltadag::cli {
namespace {

class Spellings {
 public:
  void unify(std::string& name) {
    if (std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; })) return;
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
    if (composed)
      name = first_.try_emplace(reinterpret_cast<const char*>(composed.get()), name).first->second;
  }

  void unify(Texts& names) {
    for (std::string& name : names) unify(name);
  }

  void unify(Table& table) {
    for (Column& column : table.columns) {
      unify(column.name);
      if (auto* cells = std::get_if<Texts>(&column.values)) unify(*cells);
    }
  }

 private:
  std::unordered_map<std::string, std::string> first_;
};

}  // namespace

void unify_spellings(FitInput& input) {
  Spellings spellings;
  for (Table& table : input.data) spellings.unify(table);
  spellings.unify(input.group_names);
  for (auto* table : {&input.samples, &input.prior, &input.interventions, &input.start}) {
    if (*table) spellings.unify(**table);
  }
  spellings.unify(input.variables);
  for (Texts& tier : input.order.tiers) spellings.unify(tier);
}

}  // namespace deltadag::cli
