#include "model/formats/wiki/FieldRules.h"
#include "tests/model/Inspecting.h"

namespace bindery::test {
namespace {

using wiki::Dialect;

/// A page whose frontmatter has a type on line 2, and these lines from line 3.
std::string typed(const std::string& lines)
{
    return "---\ntype: Note\n" + lines + "\n---\n\nText.\n";
}

wiki::Page read(std::string_view bytes, Dialect dialect, const std::string& path = "a.md")
{
    return wiki::readPage(path, "", bytes, dialect);
}

/// "cause line:column" for a page that fails; otherwise "ok" and the causes of its remarks.
QString verdictOf(const wiki::Page& page)
{
    if (page.fault)
        return escapedForDisplay(describe(*page.fault).id)
               + QString(" %1:%2").arg(page.fault->position.line).arg(page.fault->position.column);
    QString verdict = "ok";
    for (const auto& remark : page.remarks)
        verdict += ' ' + escapedForDisplay(describe(remark).id);
    return verdict;
}

void addReaderRow(const char* name, const std::string& bytes, const QString& pk, const QString& okf)
{
    QTest::newRow(name) << bytes << pk << okf;
}

} // namespace

class PageRulesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readersJudgeFences_data()
    {
        addReaderColumns();
        const auto row = addReaderRow;
        row("healthy", typed("title: T"), "ok", "ok");
        row("BOM", "\xEF\xBB\xBF" + typed("title: T"), "bom 1:1", "ok bom");
        row("no frontmatter", "# Heading\n", "no-frontmatter 1:1", "ok no-frontmatter");
        row("an example after a heading", "# Pages\n\n```yaml\n---\ntype: A\n---\n```\n", "no-frontmatter 1:1",
            "ok no-frontmatter");
        row("empty file", "", "empty 1:1", "ok no-frontmatter");
        row("invalid UTF-8", typed("title: é\xE9"), "invalid-utf8 3:9", "invalid-utf8 3:9");
        row("no closing fence", "---\ntype: Note\n", "unclosed-fence 1:1", "unclosed-fence 1:1");
        row("dots do not close", "---\ntype: Note\n...\nText", "unclosed-fence 1:1", "unclosed-fence 1:1");
        row("empty lines first", "\n\n" + typed("title: T"), "ok", "ok late-fence");
        row("Unicode space first", "\u00A0\n" + typed("title: T"), "ok", "ok late-fence");
        row("CRLF", replaced(typed("tags:\n- a"), "\n", "\r\n"), "ok", "ok");
        row("five dashes", "---\ntype: Note\n-----\nText", "ok", "unclosed-fence 1:1");
        row("text after dashes", "---\ntype: Note\n--- x\nText", "ok", "unclosed-fence 1:1");
        row("no final newline", "---\ntype: Note\n---", "ok", "ok");
        row("indented fence", "---\ndescription: |\n  a\n  ---\ntype: Note\n---\n", "ok", "ok no-type");
        row("empty frontmatter", "---\n---\nText", "ok no-type", "ok no-type");
        row("no type", "---\ntitle: T\n---\n", "ok no-type", "ok no-type");
        row("blank type", "---\ntype: ' '\n---\n", "ok no-type", "ok no-type");
        row("list", "---\n- a\n---\n", "not-a-mapping 2:1", "not-a-mapping 2:1");
        row("plain text", "---\nwords\n---\n", "not-a-mapping 2:1", "not-a-mapping 2:1");
        row("second block", "---\ntype: A\n---\n\n" + typed("title: T"), "ok second-frontmatter",
            "ok second-frontmatter");
        row("rules in the body", "---\ntype: A\n---\n\n---\nSome words\n---\n", "ok", "ok");
        row("markers in the body", typed("") + "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n", "ok conflict-markers",
            "ok conflict-markers");
        row("markers in code", typed("") + "```\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n```\n", "ok", "ok");
    }
    void readersJudgeFences() { compareReaders(); }

    void readersJudgeYaml_data()
    {
        addReaderColumns();
        const auto row = [](const char* name, const std::string& lines, const char* verdict) {
            addReaderRow(name, typed(lines), verdict, verdict);
        };
        row("colon", "title: a: b", "unquoted-colon 3:9");
        row("colon after wide characters", "note: 日本語😀\ntitle: é😀: b", "unquoted-colon 4:10");
        row("final colon", "title: Plan:", "unquoted-colon 3:12");
        row("quoted colon", "title: 'a: b'", "ok");
        row("tab", "tags:\n\t- a", "tab-indent 4:1");
        row("tab after a value", "title: a\n\tid: b", "tab-indent 4:1");
        row("control character", "title: a\x01", "bad-yaml 3:9");
        row("markers", "<<<<<<< HEAD\ntitle: a\n=======\ntitle: b\n>>>>>>> x", "conflict-markers 3:1");
        row("no-break space after a key", "title:\u00A0a\nid: a", "bad-yaml 3:7");
        row("no-break space in a value", "title: a:\u00A0b\nid: @a", "bad-yaml 4:5");
        row("at sign", "title: @a", "bad-yaml 3:8");
        row("backtick", "title: `a`", "bad-yaml 3:8");
        row("emphasis", "title: *x*", "bad-yaml 3:8");
        row("hash in brackets", "tags: [#a]", "unclosed-bracket 3:7");
        row("unclosed bracket", "tags: [a, b\nid: a\nlinks: [c]", "unclosed-bracket 3:7");
        row("missing comma", "tags: [\n  'a'\n  'b'\n]", "bad-yaml 5:3");
        row("line without a key", "words\nid: a", "bad-yaml 3:1");
        row("unclosed quote", "title: \"a\nid: a", "unclosed-quote 3:8");
        row("quote that runs to the next", "title: \"a\ndescription: \"b\"", "unclosed-quote 3:8");
        row("backslash in quotes", R"(title: "C:\data")", "bad-yaml 3:11");
        row("alias", "title: &t T\ndescription: *t", "ok");
        addReaderRow("colon with CRLF", replaced(typed("id: a\ntitle: a: b"), "\n", "\r\n"), "unquoted-colon 4:9",
                     "unquoted-colon 4:9");
    }
    void readersJudgeYaml() { compareReaders(); }

    void readersJudgeFields_data()
    {
        addReaderColumns();
        const auto row = [](const std::string& lines, const QString& pk, const char* okf = "ok") {
            addReaderRow(escapedForDisplay(lines).toUtf8().constData(), typed(lines), pk, okf);
        };
        row("title: a\ntitle: a", "repeated-key 4:1", "ok repeated-key");
        row("other: a\nother: b", "ok", "ok repeated-key");
        row("other:\n  a: 1\n  a: 2", "unsupported-value 5:3");
        row("other: !tag a", "unsupported-value 3:8", "unsupported-value 3:8");
        row("other: !!str a", "ok");
        row("other: 18446744073709551615", "ok");
        row("other: 18446744073709551616", "unsupported-value 3:8");
        row("other: 340282366920938463463374607431768211456", "ok");
        for (const std::string key :
             {"id", "title", "description", "resource", "timestamp", "created_at", "updated_at"}) {
            row(key + ": [[x]]", QString("not-text 3:%1").arg(key.size() + 3));
            row(key + ":\n  a: b", "not-text 4:3");
            for (const auto* absent : {":", ": null", ": ~"})
                row(key + absent, "ok");
        }
        addReaderRow("type is a list", "---\ntype: [a]\n---\n", "not-text 2:7", "ok");
        row("title: 007\ndescription: true", "ok");
        for (const std::string key : {"tags", "links", "sources"}) {
            const auto verdict = QString("scalar-list 3:%1").arg(key.size() + 3);
            const auto* okf = key == "tags" ? "ok scalar-list" : "ok";
            row(key + ": a, b", verdict, okf);
            row(key + ": \"\"", verdict, okf);
            row(key + ": null", verdict);
            row(key + ": ~", verdict);
            row(key + ":", "ok");
        }
        row("tags:\n  a: b", "not-a-list 4:3");
        row("tags:\n- [a]", "not-text 4:3");
        row("links:\n- a: b", "not-text 4:3");
        row("sources:\n- stdin\n- 7\n- true", "ok");
        row("sources:\n- null", "bad-source 4:3");
        row("sources:\n- resource: stdin", "ok, not in 1.8");
        row("sources:\n- note: x", "bad-source 4:3", "ok missing-field");
        row("sources:\n- resource: 7", "bad-source 4:3");
        row("sources:\n- resource: a\n  id: 7", "bad-source 4:3");
        row("generated: words", "ok");
        row("generated: {by: pk/1, at: soon}", "ok");
        for (const std::string bad : {"'1'", "-1", "1.0", "007", "4294967296"})
            row("revision: " + bad, "bad-revision 3:11");
        row("revision: 4294967295", "ok");
        row("revision: 0", "ok");
        row("created_at: 2026-09-21", "bad-time 3:13");
        row("updated_at: ''", "bad-time 3:13");
        row("timestamp: soon", "bad-time 3:12");
        row("timestamp: soon\nupdated_at: 2026-09-21T16:06:37Z", "ok");
        row("timestamp: soon\ngenerated: {by: pk/1, at: '2026-09-21T16:06:37Z'}", "ok, not in 1.8");
        row("timestamp: soon\ngenerated: {by: pk/1, at: soon}", "bad-time 3:12");
        row("stale_after: 2026-09-21", "ok", "ok bare-date");
        row("status: final", "ok", "ok bad-status");
    }
    void readersJudgeFields() { compareReaders(); }

    void pk18AloneAcceptsANullSource()
    {
        const Yaml yaml("sources:\n- null", 0);
        QVERIFY(!checkPkFields(yaml, "a", wiki::PkVersion::V18));
        QVERIFY(checkPkFields(yaml, "a", wiki::PkVersion::V19));
    }

    void fieldsKeepTheirText_data()
    {
        QTest::addColumn<std::string>("lines");
        QTest::addColumn<std::string>("title");
        const std::pair<std::string, std::string> rows[] = {
            {"title: 007", "007"},
            {"title: 1.10", "1.10"},
            {"title: a #b", "a"},
            {"title: ~", "a"},
            {"title: '~'", "~"},
            {"id: other", "other"},
            {"title: 'it''s'", "it's"},
            {"title: a\n  b", "a b"},
            {"title: |-\n  a\n  b", "a\nb"},
            {"x: &t T\ntitle: *t", "T"},
            {"x: &t {title: T}\n<<: *t", "a"},
            {"title: Plan: two", "Plan: two"},
        };
        for (const auto& [lines, title] : rows)
            QTest::newRow(qPrintable(escapedForDisplay(lines))) << lines << title;
    }
    void fieldsKeepTheirText()
    {
        QFETCH(std::string, lines);
        QTEST(read(typed(lines), Dialect::Pk).title, "title");
        QTEST(read(replaced(typed(lines), "\n", "\r\n"), Dialect::Pk).title, "title");
    }

    void draftAndVaultHaveTheirOwnRules_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("draft");
        QTest::addColumn<bool>("isConcept");
        QTest::addColumn<QString>("vault");
        QTest::newRow("typed") << typed("") << "ok" << true << "ok";
        QTest::newRow("no frontmatter") << std::string("Text") << "ok" << false << "ok";
        QTest::newRow("empty") << std::string() << "ok" << false << "ok";
        QTest::newRow("no type") << std::string("---\ntitle: T\n---\n") << "ok" << false << "ok";
        QTest::newRow("scalar tags") << typed("tags: a, b") << "ok" << true << "ok";
        QTest::newRow("bare date") << typed("stale_after: 2026-09-21") << "ok" << true << "ok";
        QTest::newRow("pk's types") << typed("revision: x\ncreated_at: soon") << "ok" << true << "ok";
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + typed("") << "ok bom" << true << "ok bom";
        QTest::newRow("loose fence") << std::string("--- \ntype: A\n---\n") << "ok late-fence" << false << "ok";
        QTest::newRow("one rule") << std::string("---\nText\n") << "unclosed-fence 1:1" << false << "ok";
        QTest::newRow("two rules") << std::string("---\nText\n---\n") << "not-a-mapping 2:1" << false << "ok";
        QTest::newRow("cut") << std::string("---\ntitle: T\n") << "unclosed-fence 1:1" << false << "unclosed-fence 1:1";
        QTest::newRow("colon") << typed("title: a: b") << "unquoted-colon 3:9" << true << "unquoted-colon 3:9";
    }
    void draftAndVaultHaveTheirOwnRules()
    {
        QFETCH(std::string, bytes);
        QTEST(verdictOf(read(bytes, Dialect::OkfDraft)), "draft");
        QTEST(read(bytes, Dialect::OkfDraft).isConcept, "isConcept");
        QTEST(verdictOf(read(bytes, Dialect::Markdown)), "vault");
    }

    void notesAreJudgedAsTheirAuthorsMeanThem_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* name, const std::string& bytes, const char* verdict) {
            QTest::newRow(name) << bytes << verdict;
        };
        const std::string block = "---\ntitle: A\n---\n";
        row("Pandoc's dots", "---\ntitle: A\n...\n\nText: with: colons\n\n---\n", "ok");
        row("a fault before the dots", "---\ntitle: A: b\n...\n", "unquoted-colon 2:9");
        row("slides", "---\n\n# One\n\nSome text: here\n\n* a\n\n---\n# Two\n", "ok");
        row("a rule and a remark", "---\nNote: buy clay\n\n* and sand\n", "ok");
        row("a list between rules", "---\n* a: b: c\n* d\n---\n", "ok");
        row("a fault after an empty line", "---\n\n# Mine\ntitle: A: b\n---\n", "unquoted-colon 4:9");
        row("a fault under unusual keys", "---\nMood: a: b\nDate Created: c\n---\n", "unquoted-colon 2:8");
        row("BOM without frontmatter", "\xEF\xBB\xBFText", "ok");
        row("BOM and a fault", "\xEF\xBB\xBF---\ntitle: A: b\n---\n", "unquoted-colon 2:9");

        row("all zeros", std::string(512, '\0'), "zeros 1:1");
        row("a hole", "- \n" + std::string(512, '\0') + "moon\n", "zeros 2:1");
        row("a hole in a character", "\xC3" + std::string(8, '\0'), "zeros 1:2");
        row("a zero at the end", std::string("Text\n\0", 6), "zeros 2:1");
        row("one pasted zero", std::string("find -print0: a\0b\n", 18), "ok");

        row("a fence", "```yaml\n" + block + "```\n", "ok fenced-frontmatter");
        row("a stray line", "# A\n" + block, "ok stray-line");
        row("an invisible character", "\u200B" + block, "ok stray-line");
        row("an empty line", "\n" + block, "ok late-fence");
        row("a fenced twin", block + "\n```yaml\n" + block + "```\n", "ok fenced-second-frontmatter");
        row("an example after frontmatter", block + "```yaml\n---\ntitle: B\n---\n```\n", "ok");
        row("an example after a heading", "# Frontmatter\n\n```yaml\n" + block + "```\n", "ok");
        row("a manifest", "```yaml\n---\nkind: Pod\n---\nkind: Job\n```\n", "ok");
        row("a setting", "```yaml\ntype: ClusterIP\nport: 80\n```\n", "ok");
        row("an underlined heading", "Kiln\n---\nNote: hot\n\n---\n", "ok");
        row("code before a template's block", "<%* let a = 1 -%>\n" + block, "ok");

        row("Templater", typed("week: <%*\ntR += \"a: b\";\n%>\n<%* if (a) { %>\nb: c\n<%* } %>"), "ok template");
        row("Obsidian's variables", typed("created: {{date}} {{time}}"), "ok template");
        row("a fault beside a variable", typed("created: {{date}}\ntitle: a: b"), "unquoted-colon 4:9");
        row("Liquid, which no site runs here", typed("title: {{ site.name }} blog"), "bad-yaml 3:24");
    }
    void notesAreJudgedAsTheirAuthorsMeanThem()
    {
        QFETCH(std::string, bytes);
        QTEST(verdictOf(read(bytes, Dialect::Markdown)), "verdict");
        QTEST(verdictOf(read(replaced(bytes, "\n", "\r\n"), Dialect::Markdown)), "verdict");
    }

    void zerosAreDamageForEveryOwner()
    {
        for (const auto dialect : {Dialect::Pk, Dialect::Okf, Dialect::OkfDraft})
            QCOMPARE(verdictOf(read(typed("id: a") + std::string(64, '\0'), dialect)), "zeros 7:1");
    }

    void scalarTagsAreOneTag()
    {
        QCOMPARE(read(typed("tags: a, b"), Dialect::OkfDraft).tags, std::vector<std::string>{"a, b"});
    }

    void idsMustBeSafePaths_data()
    {
        QTest::addColumn<std::string>("id");
        QTest::addColumn<bool>("in18");
        QTest::addColumn<bool>("in19");
        for (const std::string id : {"a", "a/b", "größe", "a.b", "console", "com0", "com10", "con_"})
            QTest::newRow(id.c_str()) << id << true << true;
        for (const std::string id : {"a\\b", "a:b", "a.", "a /b", "con", "a/NUL.txt", "Com1", "lpt9", "aux", "prn"})
            QTest::newRow(id.c_str()) << id << true << false;
        for (const std::string id : {"/a", "a//b", "a/", "../a"})
            QTest::newRow(id.c_str()) << id << false << false;
    }
    void idsMustBeSafePaths()
    {
        QFETCH(std::string, id);
        QFETCH(bool, in19);
        QTEST(!checkPkFields(Yaml("", 0), id, wiki::PkVersion::V18), "in18");
        QCOMPARE(verdictOf(read(typed("id: '" + id + "'"), Dialect::Pk)), in19 ? "ok" : "bad-id 3:5");
        QCOMPARE(read(typed(""), Dialect::Pk, id + ".md").isOk(), in19);
        QVERIFY(read(typed("id: '" + id + "'"), Dialect::Okf).isOk());
    }

    void timesAreRfc3339_data()
    {
        QTest::addColumn<bool>("valid");
        for (const auto* time : {"2026-09-21T16:06:37Z", "2026-09-21t16:06:37z", "2026-09-21 16:06:37-05:30",
                                 "2026-12-31T23:59:60Z", "2024-02-29T00:00:00.1234567890123+00:00"})
            QTest::newRow(time) << true;
        for (const auto* time : {"2026-09-21", "2026-09-21T16:06:37", "2026-09-21T16:06Z", "2026-09-21T16:06:37+0000",
                                 "2026-09-21T24:00:00Z", "2026-02-29T00:00:00Z", "2026-09-21T16:06:37.Z",
                                 "2026-09-21T16:06:37+24:00", "2026-09-21T16:06:37Z ", " "})
            QTest::newRow(time) << false;
    }
    void timesAreRfc3339() { QTEST(wiki::isRfc3339(QTest::currentDataTag()), "valid"); }

private:
    static void addReaderColumns()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("pk");
        QTest::addColumn<QString>("okf");
    }

    static void compareReaders()
    {
        QFETCH(std::string, bytes);
        const auto page = read(bytes, Dialect::Pk);
        QTEST(verdictOf(page) + (page.droppedByPk18 ? ", not in 1.8" : ""), "pk");
        QTEST(verdictOf(read(bytes, Dialect::Okf)), "okf");
    }
};

const Suite<PageRulesTest> pageRulesSuite;

} // namespace bindery::test

#include "PageRulesTest.moc"
