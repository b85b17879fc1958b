#pragma once

#include "deltadag/fit/result.hpp"
#include "store/folder.hpp"

namespace deltadag {

/// `report_files`, ready for `save_result` or `update_folder`.
FolderFiles report_folder_files(const Result& result);

}  // namespace deltadag
