#pragma once

#include "model/io/Hash.h"
#include "model/io/Text.h"

#include <QString>

#include <string>
#include <vector>

namespace bindery {

/// Where to open a document.
struct TextPlace {
    /// In its source, or 0.
    int line = 0;
    /// The user is reading, so the preview will do.
    bool staysInPreview = false;
    /// A piece of its text to highlight.
    QString match;
};

/// One item or auxiliary file, opened for viewing.
struct Document {
    struct Field {
        QString name;
        QString value;
    };
    struct Link {
        enum class Kind : std::uint8_t { Internal, External, Broken, Unchecked };
        Kind kind = Kind::Unchecked;
        QString text;
        std::string target; ///< A key if Internal, otherwise the target as written.
        int line = 0;
        QString note; ///< Shown instead of the target, if it is set.
        /// Where in an Internal target it leads, or 0.
        int targetLine = 0;
    };
    /// The same item as it survives elsewhere in the store.
    struct Copy {
        QString origin;
        QString text;
    };
    /// Something that is defined in `source`.
    struct Symbol {
        QString name;
        QString kind;
        int line = 0;
    };

    struct Heading {
        QString text;
        int level = 1;
        int line = 0;
    };

    /// A file that can be edited in place.
    struct Editable {
        std::string text;
        /// Of the file's bytes, which differ from `text` if they are UTF-16.
        ContentHash hash;
    };

    std::string key;
    QString title;
    std::string path; ///< The file behind it, if there is one.
    QString place;    ///< Where it is, if that reads better than its key.
    QString problem;  ///< Why there is nothing, or not everything, to show.
    QString source;
    /// Places in `source` at which it is damaged, where no finding has a position.
    std::vector<Position> marks;
    QString language; ///< A KSyntaxHighlighting definition name.
    /// Rich text whose only references are "link:N" into `links` and "image:N" into `images`. Its anchors
    /// are "line-N", for lines of `source`.
    QString previewHtml;
    std::vector<Link> links;
    /// What `links` are, if not the links that its text makes.
    QString linksTitle;
    std::vector<std::string> images;
    std::vector<Link> incoming;
    std::vector<Symbol> symbols;
    std::vector<Heading> outline;
    std::optional<Editable> editable;
    std::vector<Field> fields;
    /// Its fields say more than its source.
    bool startsWithFields = false;
    std::vector<Copy> copies;
};

} // namespace bindery
