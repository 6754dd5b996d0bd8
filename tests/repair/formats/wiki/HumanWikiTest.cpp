#include "tests/repair/formats/wiki/HumanWiki.h"
#include "tests/repair/Repairs.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <yaml.h>

// What "safe" means, checked with libyaml, Qt and the generator's own knowledge. None of Bindery's readers is asked.
namespace bindery::test {
namespace {

std::string textOf(const yaml_node_t& node)
{
    if (node.type != YAML_SCALAR_NODE)
        return "(a collection)";
    return {reinterpret_cast<const char*>(node.data.scalar.value), node.data.scalar.length};
}

/// The frontmatter as libyaml loads it, where the last copy of a key wins.
std::optional<HumanWiki::Fields> loadFrontmatter(const std::string& page)
{
    const auto start = page.starts_with(bom) ? bom.size() : 0;
    const auto end = page.find("\n---");
    if (page.compare(start, 3, "---") != 0 || end == std::string::npos)
        return std::nullopt;
    const auto text = page.substr(start, end + 1 - start);
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    const bool isLoaded = yaml_parser_load(&parser, &document) != 0;
    yaml_parser_delete(&parser);
    if (!isLoaded)
        return std::nullopt;
    const auto cleanUp = qScopeGuard([&] { yaml_document_delete(&document); });
    const auto nodeAt = [&](int index) { return *yaml_document_get_node(&document, index); };
    const auto pairs = nodeAt(1).data.mapping.pairs;
    HumanWiki::Fields fields;
    for (const auto pair : std::span(pairs.start, pairs.top)) {
        const auto value = nodeAt(pair.value);
        auto& texts = fields[textOf(nodeAt(pair.key))] = {};
        if (value.type != YAML_SEQUENCE_NODE) {
            texts.push_back(textOf(value));
            continue;
        }
        for (const auto item : std::span(value.data.sequence.items.start, value.data.sequence.items.top))
            texts.push_back(textOf(nodeAt(item)));
    }
    return fields;
}

/// Its distinct lines, but for the letter case that a link may be given.
QSet<QString> linesIn(const std::string& text)
{
    const auto lines = QString::fromStdString(text).toLower().split('\n');
    return {lines.begin(), lines.end()};
}

/// What is wrong with the file that the safe repairs made of `before`, or "".
std::string findHarm(const HumanWiki& wiki, const std::string& path, const std::string& before,
                     const std::string& after)
{
    const auto [first, last] = wiki.writings.equal_range(path);
    for (auto writing = first; writing != last; ++writing) {
        if (!after.contains(writing->second))
            return "It lost: " + writing->second;
    }
    if (path == "index.md")
        return linesIn(before) == linesIn(after) ? "" : "A curated index gained or lost a line";
    if (path == "wiki/index.md" || after == before || bom + after == before)
        return {};
    const auto meaning = wiki.meanings.find(path);
    if (meaning == wiki.meanings.end())
        return "It was edited, although its meaning is not clear";
    auto fields = loadFrontmatter(after);
    if (!fields)
        return "It is no YAML";
    if (const auto old = loadFrontmatter(before); old && old != fields)
        return "libyaml reads other values than before";
    // Tags that are still one text are as the author left them. A list must have the items that were meant.
    static const QRegularExpression list(R"(\ntags:\s*(#.*\s*)*[-\[])");
    const auto lastTags = after.substr(after.rfind("\ntags:"));
    if (!list.match(QString::fromStdString(lastTags)).hasMatch())
        (*fields)["tags"] = meaning->second.at("tags");
    return fields == meaning->second ? "" : "libyaml reads other values than were meant";
}

} // namespace

class HumanWikiTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void safeRepairsKeepEveryWordAndValue_data()
    {
        QTest::addColumn<WikiKind>("kind");
        QTest::newRow("pk") << WikiKind::Pk;
        QTest::newRow("declared bundle") << WikiKind::Declared;
        QTest::newRow("undeclared bundle") << WikiKind::Undeclared;
        QTest::newRow("vault") << WikiKind::Vault;
        QTest::newRow("site") << WikiKind::Site;
    }
    void safeRepairsKeepEveryWordAndValue()
    {
        QFETCH(WikiKind, kind);
        const unsigned seeds = kind == WikiKind::Pk ? 150 : 50;
        unsigned editedPages = 0;
        unsigned editedIndexes = 0;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const auto wiki = makeHumanWiki(kind, seed);
            const Sandbox sandbox;
            Rig rig;
            for (const auto& [path, bytes] : wiki.files)
                sandbox.write("kb/" + path, bytes);
            // One repair may clear the way for another.
            auto outcome = rig.repair(sandbox.store("kb"));
            for (int round = 0; outcome.status == Status::Done && round < 2; ++round)
                outcome = rig.repair(sandbox.store("kb"));
            QVERIFY2(outcome.status == Status::NothingToDo,
                     qPrintable(QString("Seed %1: %2").arg(seed).arg(outcome.message)));

            for (const auto& [path, before] : wiki.files) {
                const auto after = sandbox.read("kb/" + path);
                const auto harm = findHarm(wiki, path, before, after);
                QVERIFY2(harm.empty(), qPrintable(QString("Seed %1, %2: %3\n%4\nbecame\n%5")
                                                      .arg(QString::number(seed), path.c_str(), harm.c_str(),
                                                           before.c_str(), after.c_str())));
                (path.ends_with("index.md") ? editedIndexes : editedPages) += after != before ? 1U : 0U;
            }
        }
        // Doing nothing would keep every word too.
        QVERIFY(editedPages > seeds);
        if (kind == WikiKind::Pk || kind == WikiKind::Declared)
            QVERIFY(editedIndexes > seeds / 5);
        else
            QCOMPARE(editedIndexes, 0U);
    }
};

const Suite<HumanWikiTest> humanWikiSuite;

} // namespace bindery::test

#include "HumanWikiTest.moc"
