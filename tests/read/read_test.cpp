#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "deltadag/base/error.hpp"
#include "read/document.hpp"

namespace deltadag::cli {
namespace {

struct Dialect {
  std::string separator = ",";
  std::string line_end = "\n";
  std::string top;
  char decimal = '.';
  bool quoted = false;
  bool short_header = false;
};

Dialect random_dialect(std::mt19937& engine) {
  const auto pick = [&](const Texts& choices) { return choices[engine() % choices.size()]; };
  Dialect dialect{pick({",", ";", "\t", " ", " | "}), pick({"\n", "\r\n", "\r", "\n\n"}),
                  pick({"", "\ufeff", "# a, b; c\n", "Results\n\n"})};
  dialect.decimal = engine() % 2 == 0 ? '.' : ',';
  dialect.quoted = engine() % 4 == 0 || dialect.separator.front() == dialect.decimal;
  dialect.short_header = engine() % 4 == 0;
  return dialect;
}

std::vector<Numbers> random_columns(int rows, int columns, std::mt19937& engine) {
  std::normal_distribution normal;
  std::vector<Numbers> values(columns, Numbers(rows));
  for (Numbers& column : values) {
    for (double& value : column)
      value = engine() % 20 == 0 ? NAN : normal(engine) * std::exp(5 * normal(engine));
  }
  return values;
}

std::string written(const std::vector<Numbers>& columns, const Dialect& dialect) {
  std::string text = dialect.top;
  const auto add_line = [&](Texts cells) {
    for (std::string& cell : cells) {
      std::ranges::replace(cell, '.', dialect.decimal);
      if (dialect.quoted) cell = fmt::format("\"{}\"", cell);
    }
    text += fmt::format("{}{}", fmt::join(cells, dialect.separator), dialect.line_end);
  };
  Texts header(dialect.short_header ? 0 : 1, "sample");
  for (std::size_t j = 0; j < columns.size(); ++j) header.push_back(fmt::format("v{}", j));
  add_line(header);
  for (std::size_t row = 0; row < columns.front().size(); ++row) {
    Texts cells{fmt::format("s{}", row)};
    for (const Numbers& column : columns)
      cells.push_back(std::isnan(column[row]) ? "NA" : fmt::to_string(column[row]));
    add_line(cells);
  }
  return text;
}

Table parsed(const std::string& text, int threads = 1) {
  ReadOptions options;
  options.threads = threads;
  return parse_table(open_document(text, "file", {}, options), options);
}

void expect_columns(const Table& table, const std::vector<Numbers>& columns) {
  ASSERT_EQ(table.columns.size(), columns.size() + 1);
  const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  for (std::size_t j = 0; j < columns.size(); ++j) {
    EXPECT_TRUE(std::ranges::equal(table.numbers(fmt::format("v{}", j)), columns[j], same)) << "column " << j;
  }
}

TEST(Read, GivesTheExactNumbersInAnyDialect) {
  std::mt19937 engine(1);
  for (int trial = 0; trial < 2000 && !HasFailure(); ++trial) {
    const int rows = 4 + static_cast<int>(engine() % 10);
    const auto columns = random_columns(rows, 2 + static_cast<int>(engine() % 6), engine);
    const std::string text = written(columns, random_dialect(engine));
    SCOPED_TRACE(text);
    ASSERT_NO_THROW(expect_columns(parsed(text), columns));
  }
}

TEST(Read, SharesTallAndWideTablesAmongThreads) {
  std::mt19937 engine(2);
  for (const auto& columns : {random_columns(30'001, 5, engine), random_columns(37, 5000, engine)}) {
    expect_columns(parsed(written(columns, {}), 3), columns);
  }
}

TEST(Read, NamesTheFirstBadLineWhateverTheThreads) {
  std::mt19937 engine(3);
  std::string text = written(random_columns(30'000, 5, engine), {});
  for (const char* row : {"\ns12000,", "\ns29000,"}) text.insert(text.find(row) + 1, "extra,");
  EXPECT_THAT([&] { parsed(text, 3); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("line 12002 ")));
}

}  // namespace
}  // namespace deltadag::cli
