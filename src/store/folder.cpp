#include "store/folder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <set>
#include <stdexcept>

#include "deltadag/base/error.hpp"
#include "deltadag/input/text.hpp"
#include "store/files.hpp"

namespace deltadag {
namespace fs = std::filesystem;
namespace {

/// Lists the files that deltadag wrote, which are the only ones that it ever removes.
constexpr const char* kManifest = ".deltadag-files";

using Names = std::set<std::string>;

bool stays_inside(const fs::path& name) {
  return name.is_relative() && std::ranges::none_of(name, [](const fs::path& part) { return part == ".."; });
}

Names own_files(const fs::path& dir) {
  if (!fs::exists(dir / kManifest)) return {};
  const Texts listed = split_list(read_file(dir / kManifest), "\n");
  Names names(listed.begin(), listed.end());
  names.insert(kManifest);
  return names;
}

/// The files that are there, at any depth. Links are not followed.
Names files_in(const fs::path& dir) {
  Names names;
  for (fs::recursive_directory_iterator entry(dir, fs::directory_options::skip_permission_denied), end;
       entry != end; ++entry) {
    if (Staging::is_leftover(entry->path())) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink() || !entry->is_directory() ||
               fs::directory_iterator(*entry, fs::directory_options::skip_permission_denied) ==
                   fs::directory_iterator()) {
      names.insert(entry->path().lexically_relative(dir).string());
    }
  }
  return names;
}

bool holds_nothing(const fs::path& dir) {
  return std::all_of(fs::directory_iterator(dir), fs::directory_iterator(),
                     [](const fs::directory_entry& entry) { return Staging::is_leftover(entry.path()); });
}

fs::path resolved_folder(const fs::path& dir) {
  const fs::path full = fs::weakly_canonical(fs::absolute(dir));
  return full.has_filename() ? full : full.parent_path();
}

/// Writes the files and their manifest under `to`. Returns their names, the marker last.
Texts stage_files(const fs::path& to, const FolderFiles& files, Names listed,
                  const std::function<bool()>& interrupted) {
  Texts names{kManifest};
  for (const auto& [name, content] : files) {
    if (!stays_inside(name)) throw std::invalid_argument("a file name leaves its folder: " + name);
    fs::create_directories((to / name).parent_path());
    write_new_file(to / name, content);
    if (interrupted && interrupted()) throw Interrupted();
    names.push_back(name);
    listed.insert(name);
  }
  std::string manifest;
  for (const std::string& name : listed) manifest += name + "\n";
  write_new_file(to / kManifest, manifest);
  return names;
}

void move_file(const fs::path& from, const fs::path& to) {
  fs::create_directories(to.parent_path());
  fs::rename(from, to);
}

/// A file of the user's that has the name of a new one is kept under another.
void make_way(const fs::path& path) {
  fs::path kept = path;
  while (fs::exists(fs::symlink_status(kept))) kept += ".bak";
  if (kept != path) fs::rename(path, kept);
}

bool exchange_folders([[maybe_unused]] const fs::path& a, [[maybe_unused]] const fs::path& b) {
#if defined(__linux__)
  return renameat2(AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), RENAME_EXCHANGE) == 0;
#elif defined(__APPLE__)
  return renamex_np(a.c_str(), b.c_str(), RENAME_SWAP) == 0;
#else
  return false;
#endif
}

/// For a folder that must stay itself. The marker goes first and comes last, so that a mixture of two
/// outputs never passes for one; a failure undoes the moves.
void replace_in_place(const fs::path& dir, const fs::path& fresh, const Texts& names, const Names& earlier) {
  const fs::path aside = fresh.parent_path() / "earlier";
  std::vector<std::pair<fs::path, fs::path>> moves;
  const auto move = [&](const fs::path& from, const fs::path& to) {
    move_file(from, to);
    moves.emplace_back(from, to);
  };
  try {
    if (earlier.contains(names.back())) move(dir / names.back(), aside / names.back());
    for (const std::string& name : earlier) {
      if (name != names.back()) move(dir / name, aside / name);
    }
    for (const std::string& name : names) {
      make_way(dir / name);
      move(fresh / name, dir / name);
    }
  } catch (...) {
    for (; !moves.empty(); moves.pop_back()) fs::rename(moves.back().second, moves.back().first);
    throw;
  }
}

/// Of the files present, those that deltadag wrote.
Names earlier_output(const fs::path& dir, const Names& present) {
  const Names own = own_files(dir);
  Names earlier;
  for (const std::string& name : present) {
    if (own.contains(name) && fs::is_regular_file(fs::symlink_status(dir / name))) earlier.insert(name);
  }
  return earlier;
}

}  // namespace

void check_folder(const fs::path& dir, const std::string& marker, bool force) {
  if (dir.empty()) throw InputError("--out needs the name of a folder.");
  std::error_code unreachable;
  fs::path nearest = fs::absolute(dir);
  while (!fs::exists(nearest, unreachable) && nearest.has_relative_path()) nearest = nearest.parent_path();
  if (!fs::is_directory(nearest))
    throw InputError("{} is a file, but --out names a folder.", nearest.string());
  if (access(nearest.c_str(), W_OK | X_OK) != 0) {
    throw InputError("Cannot write in {}. Choose another --out.", nearest.string());
  }
  const fs::path folder = resolved_folder(dir);
  if (!fs::exists(folder) || holds_nothing(folder)) return;
  if (!own_files(folder).contains(marker)) {
    throw InputError(
        "{} holds other files, and is no earlier result of this command. Choose a new or empty folder "
        "for --out; not even --force replaces this one.",
        dir.string());
  }
  if (!force)
    throw InputError("{} holds an earlier result. Add --force to replace it, or choose another --out.",
                     dir.string());
}

void write_folder(const fs::path& dir, const FolderFiles& files, bool force,
                  const std::function<bool()>& interrupted) {
  check_folder(dir, files.back().first, force);
  const fs::path folder = resolved_folder(dir);
  if (!fs::exists(folder)) {
    fs::create_directories(folder.parent_path());
    const Staging staging(folder.parent_path());
    stage_files(staging.path() / "new", files, {}, interrupted);
    return fs::rename(staging.path() / "new", folder);
  }

  const Staging inside(folder);
  const fs::path fresh = inside.path() / "new";
  const Texts names = stage_files(fresh, files, {}, interrupted);
  const Names present = files_in(folder);
  const Names earlier = earlier_output(folder, present);
  const bool swappable =
      !earlier.empty() && earlier == present && !fs::equivalent(folder, fs::current_path());
  if (swappable && access(folder.parent_path().c_str(), W_OK) == 0) {
    const Staging beside(folder.parent_path());
    const fs::path sibling = beside.path() / "new";
    std::error_code other_device;
    fs::rename(fresh, sibling, other_device);
    if (!other_device) {
      fs::permissions(sibling, fs::status(folder).permissions());
      if (exchange_folders(sibling, folder)) return;
      fs::rename(sibling, fresh);
    }
  }
  replace_in_place(folder, fresh, names, earlier);
}

void update_folder(const fs::path& dir, const FolderFiles& files) {
  const Names own = own_files(dir);
  const Staging staging(dir);
  for (const std::string& name : stage_files(staging.path(), files, own, {})) {
    if (name == kManifest && own.empty()) continue;
    if (!own.empty() && !own.contains(name)) make_way(dir / name);
    move_file(staging.path() / name, dir / name);
  }
}

}  // namespace deltadag
