#pragma once

#include "tests/repair/Desk.h"
#include "tests/support/SavedStores.h"

namespace bindery::test {

/// The same records in any format that holds some, as the folder "store" of a desk.
struct WrittenRecords : Desk {
    using Entry = saved::Note;

    /// Adds the column "format", with a row for each such format.
    static void addFormats();
    /// The oldest comes first. Their ids must be in order, since agentmemory tells age by id.
    WrittenRecords(const QString& format, const std::vector<Entry>& entries);

    /// The findings about content, each as its code, count and items.
    QStringList flaws();
    /// The ids of what an export has.
    QString exported(const std::string& options = {});

    std::string collection = "default";
    /// agentmemory's rows have none.
    bool hasSources = true;
};

} // namespace bindery::test
