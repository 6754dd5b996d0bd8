#pragma once

#include "model/store/Inspection.h"
#include "model/versions/Diff.h"

namespace bindery {

/// What to leave out of a report that is to be shown to others.
struct Omissions {
    bool paths = false;
    /// Titles, ids, lines, and messages that may quote any of them.
    bool text = false;
};

/// An inspection or a diff as tables of plain text.
struct Report {
    struct Column {
        /// Stable, for JSON and CSV.
        QString id;
        QString label;
    };
    struct Table {
        QString id;
        QString title;
        std::vector<Column> columns;
        std::vector<QStringList> rows;
    };

    /// Only HTML has room for it.
    struct Figure {
        QString title;
        QStringList notes;
        /// Markup in which all text is escaped, or "".
        QString svg;
    };

    QString title;
    QStringList summary;
    /// The first is the main one, and all that CSV has room for.
    std::vector<Table> tables;
    std::vector<Figure> figures;
};

Report reportOn(const Inspection& inspection, Omissions omissions);
/// It reads the changed entries again, so it is not for the GUI thread.
Report reportOn(const Diff& diff, Omissions omissions);

} // namespace bindery
