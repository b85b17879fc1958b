#include "store/report_folder.hpp"

#include "deltadag/report/report.hpp"
#include "store/csv.hpp"

namespace deltadag {

FolderFiles report_folder_files(const Result& result) {
  FolderFiles files;
  for (NamedFile& file : report_files(result)) {
    const Table* table = std::get_if<Table>(&file.content);
    files.emplace_back(file.name, table ? to_csv(*table) : std::get<std::string>(std::move(file.content)));
  }
  return files;
}

}  // namespace deltadag
