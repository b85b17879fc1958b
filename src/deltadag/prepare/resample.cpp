#include "deltadag/prepare/resample.hpp"

#include <algorithm>
#include <map>

#include "deltadag/score/scan.hpp"
#include "deltadag/score/state.hpp"

namespace deltadag {
namespace {

// One subject's rows in one group, and the group that they go to.
struct Cell {
  int source;
  int destination;
  std::vector<int> rows;
};
using Subject = std::vector<Cell>;

struct SourceRow {
  int group;
  int row;
  int subject;
};

std::vector<Subject> subjects_of(const Study& study) {
  std::vector<Subject> subjects;
  for (int k = 0; k < count(study.groups); ++k) {
    const Group& group = study.groups[k];
    for (int row = 0; row < group.rows; ++row) {
      const int subject = group.subjects.empty() ? count(subjects) : group.subjects[row];
      if (subject >= count(subjects)) subjects.resize(subject + 1);
      if (subjects[subject].empty() || subjects[subject].back().source != k)
        subjects[subject].push_back({k, k, {}});
      subjects[subject].back().rows.push_back(row);
    }
  }
  std::erase_if(subjects, [](const Subject& subject) { return subject.empty(); });
  return subjects;
}

void copy_variable(const Study& study, std::span<const SourceRow> rows, int variable, Group& group) {
  const std::span<double> column = group.values.column(variable);
  double mean = 0;
  for (int row = 0; row < group.rows; ++row) {
    const Group& source = study.groups[rows[row].group];
    mean += column[row] = source.values(rows[row].row, variable);
    const std::vector<int>& gaps = source.missing[variable];
    if (!std::binary_search(gaps.begin(), gaps.end(), rows[row].row)) continue;
    group.missing[variable].push_back(row);
    if (!source.unseen_squares.empty())
      group.unseen_squares[variable] += source.unseen_squares[variable] / count(gaps);
  }
  mean /= group.rows;
  double squares = 0;
  for (double& value : column) {
    value -= mean;
    squares += value * value;
  }
  if (squares < kExactFit * group.rows) std::fill(column.begin(), column.end(), 0.0);
}

Group gather_group(const Study& study, const Group& original, std::span<const SourceRow> rows) {
  Group group;
  group.name = original.name;
  group.rows = count(rows);
  group.adjusted = std::min(original.adjusted, group.rows - 1);
  group.dof = (group.rows - group.adjusted) * original.dof / (original.rows - original.adjusted);
  group.values = Matrix(group.rows, study.size());
  group.missing.resize(study.size());
  group.unseen_squares.resize(original.unseen_squares.size());
  for (int v = 0; v < study.size(); ++v) copy_variable(study, rows, v, group);
  if (original.subjects.empty()) return group;
  for (const SourceRow& row : rows) group.subjects.push_back(row.subject);
  return group;
}

std::vector<Group> gather_groups(const Study& study, const std::vector<Subject>& subjects) {
  std::vector<std::vector<SourceRow>> rows(study.groups.size());
  for (int subject = 0; subject < count(subjects); ++subject) {
    for (const Cell& cell : subjects[subject]) {
      for (const int row : cell.rows) rows[cell.destination].push_back({cell.source, row, subject});
    }
  }
  std::vector<Group> groups(rows.size());
  for (int k = 0; k < count(rows); ++k) groups[k] = gather_group(study, study.groups[k], rows[k]);
  return groups;
}

void shuffle_destinations(const std::vector<Cell*>& cells, Random& random) {
  for (int i = count(cells) - 1; i > 0; --i)
    std::swap(cells[i]->destination, cells[random.below(i + 1)]->destination);
}

}  // namespace

std::vector<Group> permute_groups(const Study& study, Random& random) {
  std::vector<Subject> subjects = subjects_of(study);
  std::vector<Cell*> lone;
  for (Subject& subject : subjects) {
    std::vector<Cell*> cells;
    for (Cell& cell : subject) (subject.size() > 1 ? cells : lone).push_back(&cell);
    shuffle_destinations(cells, random);
  }
  shuffle_destinations(lone, random);
  return gather_groups(study, subjects);
}

std::vector<Group> resample_groups(const Study& study, Random& random) {
  std::map<GroupSet, std::vector<Subject>> strata;
  for (Subject& subject : subjects_of(study)) {
    GroupSet groups = 0;
    for (const Cell& cell : subject) groups |= only(cell.source);
    strata[groups].push_back(std::move(subject));
  }
  std::vector<Subject> drawn;
  for (const auto& [groups, members] : strata) {
    for (int draw = 0; draw < count(members); ++draw) drawn.push_back(members[random.below(count(members))]);
  }
  return gather_groups(study, drawn);
}

}  // namespace deltadag
