#include "front/result_value.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/run_json.hpp"
#include "front/arguments.hpp"
#include "store/result_folder.hpp"

namespace deltadag::front {
namespace {

Value json_value(const nlohmann::ordered_json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_null()) return {};
  if (json.is_array() && !json.empty() && json.front().is_string()) return json.get<Texts>();
  Record record;
  for (const auto& item : json.items()) record.add(item.key(), json_value(item.value()));
  if (json.is_array()) return std::move(record.values);
  return record;
}

}  // namespace

Record result_value(Result&& result) {
  Record record;
  for (const ResultTable& part : kResultTables) {
    Table table = std::move(result.*part.table);
    record.add(part.name, table.columns.empty() ? Value() : DataFrame{std::move(table)});
  }
  Texts groups;
  for (const GroupRecord& group : result.run.groups) groups.push_back(group.name);
  record.add("groups", std::move(groups));
  std::string json = run_to_json(result.run);
  record.add("run", json_value(nlohmann::ordered_json::parse(json)));
  record.add("run_json", std::move(json));
  return record;
}

Result result_in(Value value) {
  auto* record = value.as<Record>();
  Arguments parts(record ? std::move(*record) : Record());
  if (!parts.peek("run_json") || !parts.peek("edges")) throw InputError("This is no result of a fit.");
  Result result;
  result.run = run_from_json(parts.required_text("run_json"));
  for (const ResultTable& part : kResultTables) {
    result.*part.table = parts.table(part.name).value_or(Table());
    (result.*part.table).row_names.clear();
  }
  return result;
}

}  // namespace deltadag::front
