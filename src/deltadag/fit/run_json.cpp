#include "deltadag/fit/run_json.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "deltadag/base/error.hpp"
#include "deltadag/base/version.hpp"
#include "deltadag/fit/settings.hpp"

namespace deltadag {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* kProgram = "deltadag";

/// JSON writes NaN as null.
double json_number(const Json& value) {
  return value.is_null() ? std::numeric_limits<double>::quiet_NaN() : value.get<double>();
}

Json settings_json(const FitOptions& options) {
  Json json;
  for (const Setting& setting : settings()) {
    const SettingValue value = setting.get(options);
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
      json[setting.name] = std::vector<std::int64_t>(numbers->begin(), numbers->end());
    } else {
      std::visit([&](const auto& held) { json[setting.name] = held; }, value);
    }
  }
  return json;
}

/// A setting that the file lacks is newer than the file, and keeps its default.
FitOptions settings_from(const Json& json) {
  const auto word = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  };
  FitOptions options;
  for (const Setting& setting : settings()) {
    if (!json.contains(setting.name)) continue;
    Texts words;
    for (const Json& item : json[setting.name]) {
      if (item.is_structured()) throw InputError("run.json: setting '{}' is malformed.", setting.name);
      words.push_back(word(item));
    }
    setting.set(options, words);
  }
  return options;
}

Run run_from(const Json& json) {
  Run run;
  run.program_version = json.at("program_version");
  run.options = settings_from(json.at("settings"));
  for (const Json& input : json.at("inputs")) {
    run.inputs.push_back({input.at("role"), input.at("name"), input.at("checksum")});
  }
  for (const Json& group : json.at("groups")) run.groups.push_back({group.at("name"), group.at("rows")});
  run.variables = json.at("variables");
  run.order = json.at("order");
  run.calibrated = json.at("calibrated");
  for (const auto& prior : json.at("priors").items())
    run.priors.push_back({prior.key(), json_number(prior.value())});
  if (const Json& found = json.at("convergence"); !found.is_null()) {
    run.convergence = {found.at("converged"), json_number(found.at("largest_error")),
                       json_number(found.at("typical_error")), found.at("chains"), found.at("verdict")};
  }
  if (const Json& found = json.at("global_test"); !found.is_null()) {
    run.global_test = {found.at("permutations"), json_number(found.at("statistic")),
                       json_number(found.at("p_value"))};
  }
  for (const Json& note : json.at("notes")) {
    run.notes.push_back(
        {note.at("topic"), note.at("message"), note.at("names").get<Texts>(), note.at("warning")});
  }
  return run;
}

}  // namespace

std::string run_to_json(const Run& run) {
  Json json{{"program", kProgram},
            {"format_version", kFormatVersion},
            {"program_version", run.program_version},
            {"settings", settings_json(run.options)},
            {"inputs", Json::array()},
            {"groups", Json::array()},
            {"variables", run.variables},
            {"order", run.order},
            {"calibrated", run.calibrated},
            {"priors", Json::object()},
            {"convergence", nullptr},
            {"global_test", nullptr},
            {"notes", Json::array()}};
  for (const InputRecord& input : run.inputs) {
    json["inputs"].push_back({{"role", input.role}, {"name", input.name}, {"checksum", input.checksum}});
  }
  for (const GroupRecord& group : run.groups)
    json["groups"].push_back({{"name", group.name}, {"rows", group.rows}});
  for (const NamedValue& prior : run.priors) json["priors"][prior.name] = prior.value;
  if (const auto& convergence = run.convergence) {
    json["convergence"] = {{"converged", convergence->converged},
                           {"largest_error", convergence->largest_error},
                           {"typical_error", convergence->typical_error},
                           {"chains", convergence->chains},
                           {"verdict", convergence->verdict}};
  }
  if (const auto& test = run.global_test) {
    json["global_test"] = {
        {"permutations", test->permutations}, {"statistic", test->statistic}, {"p_value", test->p_value}};
  }
  for (const Note& note : run.notes) {
    json["notes"].push_back(
        {{"topic", note.topic}, {"warning", note.warning}, {"message", note.message}, {"names", note.names}});
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

Run run_from_json(std::string_view text, std::string_view source) {
  try {
    const Json json = Json::parse(text);
    if (json.at("program") != kProgram) throw InputError("{} was not written by deltadag.", source);
    if (const int version = json.at("format_version"); version > kFormatVersion) {
      throw InputError("{} has format {}, but deltadag {} reads up to format {}. Update deltadag.", source,
                       version, kVersion, kFormatVersion);
    }
    return run_from(json);
  } catch (const Json::exception& error) {
    throw InputError("{} is damaged, or was not written by deltadag: {}", source, error.what());
  }
}

}  // namespace deltadag
