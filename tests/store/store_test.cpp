#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>
#include <random>

#include "deltadag/base/error.hpp"
#include "deltadag/fit/run_json.hpp"
#include "store/csv.hpp"
#include "store/files.hpp"
#include "store/folder.hpp"
#include "store/memory.hpp"
#include "store/result_folder.hpp"

namespace deltadag {
namespace {
namespace fs = std::filesystem;

Table awkward_table(int rows, unsigned seed) {
  const Texts pieces{"a", "1", ".", "e",  ",",  ";",  "\"", "'",     "=",
                     "-", "#", " ", "\t", "\n", "\r", "NA", "\u03b1"};
  std::mt19937 engine(seed);
  std::normal_distribution normal;
  const auto text = [&] {
    std::string drawn;
    for (auto length = engine() % 5; length > 0; --length) drawn += pieces[engine() % pieces.size()];
    return drawn;
  };
  Texts texts;
  Numbers numbers;
  for (int row = 0; row < rows; ++row) {
    texts.push_back(text());
    numbers.push_back(row % 7 == 3 ? NAN : normal(engine) * std::exp(30 * normal(engine)));
  }
  texts.front() = "007";
  Table table;
  table.add(text(), texts);
  table.add(text(), numbers);
  return table;
}

TEST(Csv, ReadsBackWhatItWrote) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const Table table = awkward_table(20, seed);
    const Table back = from_csv(to_csv(table), "saved");
    ASSERT_EQ(back.columns.size(), 2);
    EXPECT_EQ(back.columns[0].name, table.columns[0].name);
    EXPECT_EQ(back.columns[0].values, table.columns[0].values);
    EXPECT_THAT(
        std::get<Numbers>(back.columns[1].values),
        testing::Pointwise(testing::NanSensitiveDoubleEq(), std::get<Numbers>(table.columns[1].values)));
  }
}

TEST(Csv, KeepsTheOrderOfRowsAcrossThreads) {
  const Table table = awkward_table(40'000, 1);
  EXPECT_TRUE(from_csv(to_csv(table, 3), "saved").columns[0].values == table.columns[0].values);
}

TEST(Csv, RefusesARowThatIsCutShort) { EXPECT_THROW(from_csv("a,b\n1,2\n3", "saved"), InputError); }

TEST(Folder, IsUntouchedWhereverTheWriteIsInterrupted) {
  const Staging scratch(testing::TempDir());
  const fs::path dir = scratch.path() / "out";
  write_folder(dir, {{"a", "old"}, {"marker", "old"}}, false);
  const FolderFiles files{{"a", "new"}, {"sub/b", "new"}, {"marker", "new"}};
  for (int polls = 1; polls <= 3; ++polls) {
    int left = polls;
    EXPECT_THROW(write_folder(dir, files, true, [&] { return --left == 0; }), Interrupted);
    EXPECT_EQ(read_file(dir / "a") + read_file(dir / "marker"), "oldold");
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator(scratch.path()), {}), 4);
  }
  write_folder(dir, files, true);
  EXPECT_EQ(read_file(dir / "a") + read_file(dir / "sub/b"), "newnew");
}

TEST(Folder, KeepsAUsersFileThatHasTheNameOfANewOne) {
  const Staging scratch(testing::TempDir());
  const fs::path dir = scratch.path() / "out";
  write_folder(dir, {{"marker", "old"}}, false);
  write_new_file(dir / "a", "mine");
  write_folder(dir, {{"a", "new"}, {"marker", "new"}}, true);
  EXPECT_EQ(read_file(dir / "a"), "new");
  EXPECT_EQ(read_file(dir / "a.bak"), "mine");
}

TEST(ResultFolder, LoadsWhatWasSaved) {
  Result result;
  result.run.options.groups = {"a,b", "2"};
  result.run.options.transform = Transform::normal_scores;
  result.run.options.fdr = 0.05;
  result.run.notes = {{"topic", "message", {"x"}, true}};
  result.edges.add("from", Texts{"=1"});
  result.edges.add("call", Texts{""});
  const Staging scratch(testing::TempDir());
  save_result(result, scratch.path() / "out", false);

  const Result back = load_result(scratch.path() / "out");
  EXPECT_EQ(back.run.options.groups, result.run.options.groups);
  EXPECT_EQ(back.run.options.transform, Transform::normal_scores);
  EXPECT_EQ(back.run.options.fdr, 0.05);
  EXPECT_EQ(run_to_json(back.run), run_to_json(result.run));
  EXPECT_EQ(back.edges.texts("from"), Texts{"=1"});
  EXPECT_EQ(back.edges.texts("call"), Texts{""});
}

TEST(RunJson, RefusesDamagedAndNewerFiles) {
  EXPECT_THROW(run_from_json(R"({"program": "deltadag", "form)"), InputError);
  EXPECT_THAT([] { run_from_json(R"({"program": "deltadag", "format_version": 99})"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("Update deltadag")));
}

TEST(Memory, IsTheLeastThatTheMachineAndAnyEnclosingGroupLeave) {
  const Staging root(testing::TempDir());
  write_file(root.path() / "proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n", false);
  EXPECT_EQ(available_memory(root.path()), 8000 * 1024);

  write_file(root.path() / "proc/self/cgroup", "0::/job/step\n", false);
  write_file(root.path() / "sys/fs/cgroup/job/step/memory.max", "max\n", false);
  write_file(root.path() / "sys/fs/cgroup/job/memory.max", "5000\n", false);
  write_file(root.path() / "sys/fs/cgroup/job/memory.stat", "anon 1000\nfile 3000\n", false);
  EXPECT_EQ(available_memory(root.path()), 4000);
}

}  // namespace
}  // namespace deltadag
