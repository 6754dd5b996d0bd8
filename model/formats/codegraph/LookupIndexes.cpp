#include "model/formats/codegraph/LookupIndexes.h"

#include <algorithm>
#include <array>

namespace bindery::codegraph {
namespace {

constexpr auto all = std::to_array<LookupIndex>({
    {"idx_nodes_kind", "nodes", "kind"},
    {"idx_nodes_name", "nodes", "name"},
    {"idx_nodes_qualified_name", "nodes", "qualified_name"},
    {"idx_nodes_file_path", "nodes", "file_path"},
    {"idx_nodes_language", "nodes", "language"},
    {"idx_nodes_file_line", "nodes", "file_path"},
    {"idx_nodes_lower_name", "nodes", "name"},
    {"idx_edges_kind", "edges", "kind"},
    {"idx_edges_source_kind", "edges", "source"},
    {"idx_edges_target_kind", "edges", "target"},
    {"idx_edges_provenance", "edges", "provenance"},
    {"idx_edges_identity", "edges", "source", 6, false},
    {"idx_edges_synthesis_site", "edges", "metadata", 10},
    {"idx_files_language", "files", "language"},
    {"idx_files_modified_at", "files", "modified_at"},
    {"idx_files_generated", "files", "generated", 9, false},
    {"idx_unresolved_from_node", "unresolved_refs", "from_node_id"},
    {"idx_unresolved_name", "unresolved_refs", "reference_name"},
    {"idx_unresolved_file_path", "unresolved_refs", "file_path"},
    {"idx_unresolved_from_name", "unresolved_refs", "from_node_id"},
    {"idx_unresolved_status", "unresolved_refs", "status", 8},
    {"idx_unresolved_failed_tail", "unresolved_refs", "name_tail", 8},
});

} // namespace

std::vector<LookupIndex> expectedIndexes(const sqlite::Schema& schema, std::int64_t version)
{
    std::vector<LookupIndex> expected;
    std::ranges::copy_if(all, std::back_inserter(expected), [&](const LookupIndex& index) {
        return version >= index.since && schema.has(index.table, {index.column});
    });
    return expected;
}

} // namespace bindery::codegraph
