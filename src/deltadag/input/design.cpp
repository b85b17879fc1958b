#include "deltadag/input/design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <unordered_map>

#include "deltadag/base/error.hpp"
#include "deltadag/input/names.hpp"
#include "deltadag/input/orientation.hpp"
#include "deltadag/input/text.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {
namespace {

std::string name_of_row(const std::vector<Frame>& frames, RowPlace place) {
  const Table& table = frames[place.frame].variables;
  if (!table.row_names.empty() && !table.row_names[place.row].empty()) return table.row_names[place.row];
  return fmt::format("{}row {}", frames.size() > 1 ? table.source + " " : "", place.row + 1);
}

/// Takes out of the groups the rows that `unusable` picks, and says so.
template <class Predicate>
void leave_out(std::vector<Membership>& groups, const std::vector<Frame>& frames, const char* topic,
               std::string_view reason, Notes& notes, Predicate unusable) {
  Texts names;
  for (Membership& group : groups) {
    std::erase_if(group.rows, [&](RowPlace place) {
      if (!unusable(place)) return false;
      names.push_back(name_of_row(frames, place));
      return true;
    });
  }
  if (names.empty()) return;
  std::string message = fmt::format("Left out {} row{} {}: {}.", names.size(), names.size() == 1 ? "" : "s",
                                    reason, name_some(names));
  notes.push_back({topic, std::move(message), std::move(names), true});
}

bool has_no_value(const Frame& frame, int row) {
  return std::ranges::all_of(frame.variables.columns,
                             [&](const Column& c) { return std::isnan(std::get<Numbers>(c.values)[row]); });
}

/// A spreadsheet's summary under the data.
bool is_summary_row(const Frame& frame, int row) {
  static constexpr auto kNames =
      std::to_array<std::string_view>({"total", "totals", "grand total", "sum", "mean", "average", "median",
                                       "sd", "stdev", "std", "min", "max"});
  const Texts& samples = frame.variables.row_names;
  if (samples.empty() || frame.rows - row > count(kNames)) return false;
  return std::all_of(samples.begin() + row, samples.end(),
                     [](const std::string& name) { return std::ranges::count(kNames, fold(name)) > 0; });
}

std::vector<Membership> group_by_label(const std::vector<Frame>& frames, const std::vector<Texts>& labels) {
  std::vector<Membership> groups;
  std::unordered_map<std::string_view, int> places;
  for (int f = 0; f < count(frames); ++f) {
    for (int row = 0; row < frames[f].rows; ++row) {
      const auto [entry, added] = places.try_emplace(labels[f][row], count(groups));
      if (added) groups.push_back({labels[f][row], {}});
      groups[entry->second].rows.push_back({f, row});
    }
  }
  return groups;
}

std::vector<Membership> group_by_column(const std::vector<Frame>& frames, const FitOptions& options,
                                        Notes& notes) {
  const std::vector<Texts> labels = labels_named(frames, options.group);
  std::vector<Membership> groups = group_by_label(frames, labels);
  const auto is_blank = [&](const std::string& label) {
    return is_missing_label(label) && std::ranges::count(options.groups, label) == 0;
  };
  leave_out(groups, frames, "blank_groups", "without a group", notes,
            [&](RowPlace place) { return is_blank(labels[place.frame][place.row]); });
  std::erase_if(groups, [](const Membership& group) { return group.rows.empty(); });
  if (groups.empty()) throw InputError("The group column {} is empty.", quote(options.group));

  std::unordered_map<std::string, std::string> spellings;
  for (const Membership& group : groups) {
    const auto [entry, added] = spellings.emplace(fold(group.name), group.name);
    if (added || count(groups) > kMaxGroups) continue;
    notes.push_back({"similar_groups",
                     fmt::format("Groups {} and {} differ only in case, and are kept apart.",
                                 quote(entry->second), quote(group.name)),
                     {entry->second, group.name},
                     true});
  }
  return groups;
}

std::vector<Membership> group_by_frame(const std::vector<Frame>& frames, const Texts& names) {
  std::vector<Membership> groups;
  for (int f = 0; f < count(frames); ++f) {
    groups.push_back({names[f], {}});
    for (int row = 0; row < frames[f].rows; ++row) groups.back().rows.push_back({f, row});
  }
  return groups;
}

[[noreturn]] void refuse_absent_column(const Frame& frame, std::string_view name) {
  const std::string& source = frame.labels.source;
  Texts known = column_names(frame.labels);
  for (const Column& column : frame.variables.columns) known.push_back(column.name);
  const bool turned = NameIndex(frame.variables.row_names).find(name) || looks_transposed(frame);
  const std::string advice = turned ? kTransposeHint : NameIndex(known, "column").suggestion(name);
  throw InputError("{}: there is no column {}. {} A separate table of samples goes in --samples.", source,
                   quote(name), advice);
}

}  // namespace

std::vector<Texts> labels_named(const std::vector<Frame>& frames, std::string_view name) {
  std::vector<Texts> labels;
  for (const Frame& frame : frames) {
    const Column* column = find_column(frame.labels, name);
    if (!column) refuse_absent_column(frame, name);
    labels.push_back(as_texts(*column));
  }
  return labels;
}

Texts gather(const std::vector<Texts>& by_frame, const Membership& group) {
  Texts texts;
  texts.reserve(group.rows.size());
  for (const RowPlace place : group.rows) texts.push_back(by_frame[place.frame][place.row]);
  return texts;
}

std::vector<int> select_groups(const Texts& present, const FitOptions& options) {
  std::vector<int> chosen;
  if (options.groups.empty()) {
    chosen.resize(present.size());
    std::iota(chosen.begin(), chosen.end(), 0);
  } else if (options.group.empty() && present.size() == 1 && options.groups != present) {
    throw InputError("--groups needs --group, the column that holds them, or a file a group.");
  }
  const NameIndex index(present, "group");
  for (const std::string& name : options.groups) {
    const int place = index.at(name, "--groups");
    if (std::ranges::count(chosen, place) > 0) throw InputError("--groups names {} twice.", quote(name));
    chosen.push_back(place);
  }
  if (count(chosen) > kMaxGroups) {
    throw InputError(
        "There are {} groups ({}); the limit is {}. Check --group, or choose some with --groups.",
        chosen.size(), name_some(present), kMaxGroups);
  }
  return chosen;
}

std::vector<Membership> find_groups(const std::vector<Frame>& frames, const Texts& names,
                                    const FitOptions& options, Notes& notes) {
  std::vector<Membership> present =
      options.group.empty() ? group_by_frame(frames, names) : group_by_column(frames, options, notes);
  Texts present_names;
  for (const Membership& group : present) present_names.push_back(group.name);
  std::vector<Membership> groups;
  for (const int place : select_groups(present_names, options)) groups.push_back(std::move(present[place]));

  leave_out(groups, frames, "empty_rows", "without any value", notes,
            [&](RowPlace place) { return has_no_value(frames[place.frame], place.row); });
  leave_out(groups, frames, "summary_rows", "summing up the others", notes,
            [&](RowPlace place) { return is_summary_row(frames[place.frame], place.row); });
  for (const std::string& covariate : options.covariates) {
    const std::vector<Texts> cells = labels_named(frames, covariate);
    leave_out(groups, frames, "missing_covariates", "without a value of " + quote(covariate), notes,
              [&](RowPlace place) { return is_missing_label(cells[place.frame][place.row]); });
  }
  return groups;
}

}  // namespace deltadag
