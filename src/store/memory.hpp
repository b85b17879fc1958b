#pragma once

#include <filesystem>

namespace deltadag {

/// The bytes that this process can still use: the least that the machine, its control groups (a container,
/// a cluster job) and `ulimit -v` leave. 0 where it is unknown. `root` is where /proc and /sys are.
double available_memory(const std::filesystem::path& root = "/");

}  // namespace deltadag
