// Results as one web page that opens from disk and makes no request. The figures are written into it as
// data, beside the program of analyzer/web, which only shows them. docs/page.md describes the views.
#pragma once

#include "analyzer/pass/analysis.hpp"
#include "analyzer/pass/selection.hpp"
#include "analyzer/result/table.hpp"
#include "libgraph/base/sink.hpp"

namespace incgraph {

// Throws Error in a build without the page. The writers do so too; this lets a caller fail before a scan.
void require_page();

void write_page(Sink& out, const Analysis& analysis, const Selection& selection);
void write_diff_page(Sink& out, const Result& diff);

}  // namespace incgraph
