#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "convert.hpp"

namespace deltadag::python {
namespace nb = nanobind;
namespace {

template <class Number, int Dimensions>
using Array = nb::ndarray<const Number, nb::ndim<Dimensions>, nb::device::cpu>;

void lend_numbers(nb::handle array, front::DataFrame& frame) {
  // Without conversion, which would make an array that nothing keeps.
  const auto block = nb::cast<Array<double, 2>>(array, false);
  for (std::size_t j = 0; j < block.shape(1); ++j) {
    frame.lend("", block.data() + static_cast<std::ptrdiff_t>(j) * block.stride(1), block.shape(0),
               block.stride(0));
  }
}

void add_cells(const nb::list& cells, front::DataFrame& frame) {
  const nb::object as_text = nb::module_::import_("deltadag._convert").attr("cell_text");
  Texts texts;
  texts.reserve(cells.size());
  for (const nb::handle cell : cells) {
    texts.push_back(nb::cast<std::string>(nb::isinstance<nb::str>(cell) ? cell : nb::handle(as_text(cell))));
  }
  frame.table.add("", std::move(texts));
}

void add_labels(nb::handle labels, front::DataFrame& frame) {
  auto levels = nb::cast<Texts>(labels.attr("levels"));
  const auto array = nb::cast<Array<std::int64_t, 1>>(labels.attr("codes"));
  const auto codes = array.view();
  Texts cells(codes.shape(0));
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (codes(row) >= 0) cells[row] = levels.at(codes(row));
  }
  if (nb::cast<bool>(labels.attr("categorical"))) {
    frame.levels.emplace(frame.table.columns.size(), std::move(levels));
  }
  frame.table.add("", std::move(cells));
}

front::DataFrame frame_from(nb::handle columns) {
  front::DataFrame frame;
  for (const nb::handle block : columns.attr("blocks")) {
    if (nb::isinstance<nb::tuple>(block)) {
      add_labels(block, frame);
    } else if (nb::isinstance<nb::list>(block)) {
      add_cells(nb::borrow<nb::list>(block), frame);
    } else {
      lend_numbers(block, frame);
    }
  }
  auto names = nb::cast<Texts>(columns.attr("names"));
  frame.unnamed = names.empty();
  for (std::size_t j = 0; j < names.size(); ++j) frame.table.columns.at(j).name = std::move(names[j]);
  frame.table.row_names = nb::cast<Texts>(columns.attr("row_names"));
  return frame;
}

}  // namespace

front::Value from_python(nb::handle object) {
  if (object.is_none()) return {};
  if (nb::isinstance<nb::bool_>(object)) return nb::cast<bool>(object);
  if (nb::isinstance<nb::float_>(object)) return nb::cast<double>(object);
  // As digits, since Python's whole numbers have no limit.
  if (nb::isinstance<nb::int_>(object) || nb::isinstance<nb::str>(object)) {
    return nb::cast<std::string>(nb::str(object));
  }
  if (nb::isinstance<nb::bytes>(object)) {
    const auto bytes = nb::borrow<nb::bytes>(object);
    return std::string(bytes.c_str(), bytes.size());
  }
  if (nb::isinstance<nb::list>(object)) {
    front::List list;
    for (const nb::handle item : object) list.push_back(from_python(item));
    return list;
  }
  if (!nb::isinstance<nb::dict>(object)) return frame_from(object);
  front::Record record;
  for (const auto item : nb::borrow<nb::dict>(object)) {
    record.add(nb::cast<std::string>(item.first), from_python(item.second));
  }
  return record;
}

}  // namespace deltadag::python
