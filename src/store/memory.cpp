#include "store/memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

namespace deltadag {
namespace fs = std::filesystem;
namespace {

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
constexpr double kKibibyte = 1024;

/// The number after the word `key`, or the first of the file where the key is empty.
double number_after(const fs::path& path, std::string_view key, double otherwise) {
  std::ifstream file(path);
  for (std::string word; !key.empty() && file >> word && word != key;) continue;
  double number = 0;
  return file >> number ? number : otherwise;
}

struct CgroupFiles {
  const char* mount;
  const char* limit;
  const char* resident;  ///< The key in memory.stat of what cannot be reclaimed, as the page cache can.
};

constexpr CgroupFiles kCgroupV1{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss"};
constexpr CgroupFiles kCgroupV2{"sys/fs/cgroup", "memory.max", "anon"};

double left_in_cgroup(const fs::path& root, const CgroupFiles& files, fs::path group) {
  double left = kUnlimited;
  for (;; group = group.parent_path()) {
    const fs::path folder = root / files.mount / group.relative_path();
    const double limit = number_after(folder / files.limit, "", kUnlimited);
    if (limit < kUnlimited)
      left = std::min(left, limit - number_after(folder / "memory.stat", files.resident, 0));
    if (!group.has_relative_path()) return left;
  }
}

double left_in_cgroups(const fs::path& root) {
  double left = kUnlimited;
  std::ifstream list(root / "proc/self/cgroup");
  for (std::string line; std::getline(list, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    const std::string group = line.substr(line.find(':', line.find(':') + 1) + 1);
    left = std::min(left, left_in_cgroup(root, unified ? kCgroupV2 : kCgroupV1, group));
  }
  return left;
}

double left_on_machine(const fs::path& root) {
  const double installed =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  return kKibibyte * number_after(root / "proc/meminfo",
                                  "MemAvailable:", installed > 0 ? installed / kKibibyte : kUnlimited);
}

double left_in_address_space(const fs::path& root) {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return static_cast<double>(limit.rlim_cur) -
         kKibibyte * number_after(root / "proc/self/status", "VmSize:", 0);
}

}  // namespace

double available_memory(const fs::path& root) {
  const double left = std::min({left_on_machine(root), left_in_cgroups(root), left_in_address_space(root)});
  return left == kUnlimited ? 0 : std::max(1.0, left);
}

}  // namespace deltadag
