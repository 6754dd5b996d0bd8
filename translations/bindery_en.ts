<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>bindery</name>
    <message numerus="yes">
        <source>There are %n more problem(s).</source>
        <translation>
            <numerusform>There is %n more problem.</numerusform>
            <numerusform>There are %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) do not parse</source>
        <translation>
            <numerusform>%n page does not parse</numerusform>
            <numerusform>%n pages do not parse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) could not be checked</source>
        <translation>
            <numerusform>%n page could not be checked</numerusform>
            <numerusform>%n pages could not be checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have frontmatter that is not read</source>
        <translation>
            <numerusform>%n page has frontmatter that is not read</numerusform>
            <numerusform>%n pages have frontmatter that is not read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no type</source>
        <translation>
            <numerusform>%n page has no type</numerusform>
            <numerusform>%n pages have no type</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) hold conflict markers</source>
        <translation>
            <numerusform>%n page holds conflict markers</numerusform>
            <numerusform>%n pages hold conflict markers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have a second frontmatter block</source>
        <translation>
            <numerusform>%n page has a second frontmatter block</numerusform>
            <numerusform>%n pages have a second frontmatter block</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file name(s) are not UTF-8</source>
        <translation>
            <numerusform>%n file name is not UTF-8</numerusform>
            <numerusform>%n file names are not UTF-8</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s) are unusual, though readable</source>
        <translation>
            <numerusform>%n field is unusual, though readable</numerusform>
            <numerusform>%n fields are unusual, though readable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n date(s) lack a time and offset</source>
        <translation>
            <numerusform>%n date lacks a time and offset</numerusform>
            <numerusform>%n dates lack a time and offset</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) share an id with another</source>
        <translation>
            <numerusform>%n page shares an id with another</numerusform>
            <numerusform>%n pages share an id with another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have an id that is not their path</source>
        <translation>
            <numerusform>%n page has an id that is not its path</numerusform>
            <numerusform>%n pages have an id that is not their path</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pk 1.8 cannot read %n page(s)</source>
        <translation>
            <numerusform>pk 1.8 cannot read %n page</numerusform>
            <numerusform>pk 1.8 cannot read %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) have no description</source>
        <translation>
            <numerusform>%n page has no description</numerusform>
            <numerusform>%n pages have no description</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No page links to %n page(s)</source>
        <translation>
            <numerusform>No page links to %n page</numerusform>
            <numerusform>No page links to %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) lead nowhere</source>
        <translation>
            <numerusform>%n link leads nowhere</numerusform>
            <numerusform>%n links lead nowhere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) could not be read</source>
        <translation>
            <numerusform>%n file or folder could not be read</numerusform>
            <numerusform>%n files or folders could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n symbolic link(s) were not followed</source>
        <translation>
            <numerusform>%n symbolic link was not followed</numerusform>
            <numerusform>%n symbolic links were not followed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scan(s) stopped early</source>
        <translation>
            <numerusform>%n scan stopped early</numerusform>
            <numerusform>%n scans stopped early</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are missing, empty or cut</source>
        <translation>
            <numerusform>%n index file is missing, empty or cut</numerusform>
            <numerusform>%n index files are missing, empty or cut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index leaves out %n page(s)</source>
        <translation>
            <numerusform>The index leaves out %n page</numerusform>
            <numerusform>The index leaves out %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index lists %n page(s) that do not exist</source>
        <translation>
            <numerusform>The index lists %n page that does not exist</numerusform>
            <numerusform>The index lists %n pages that do not exist</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n repeated line(s)</source>
        <translation>
            <numerusform>The index has %n repeated line</numerusform>
            <numerusform>The index has %n repeated lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n outdated line(s)</source>
        <translation>
            <numerusform>The index has %n outdated line</numerusform>
            <numerusform>The index has %n outdated lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The index has %n line(s) that pk did not write</source>
        <translation>
            <numerusform>The index has %n line that pk did not write</numerusform>
            <numerusform>The index has %n lines that pk did not write</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log has %n damaged line(s)</source>
        <translation>
            <numerusform>The log has %n damaged line</numerusform>
            <numerusform>The log has %n damaged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n temporary file(s) were left behind</source>
        <translation>
            <numerusform>%n temporary file was left behind</numerusform>
            <numerusform>%n temporary files were left behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lock file(s) cannot be used</source>
        <translation>
            <numerusform>%n lock file cannot be used</numerusform>
            <numerusform>%n lock files cannot be used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prompt snapshot(s) cannot be loaded</source>
        <translation>
            <numerusform>%n prompt snapshot cannot be loaded</numerusform>
            <numerusform>%n prompt snapshots cannot be loaded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n snapshot file(s) are damaged</source>
        <translation>
            <numerusform>%n snapshot file is damaged</numerusform>
            <numerusform>%n snapshot files are damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Agents do not see the current state of %n page(s)</source>
        <translation>
            <numerusform>Agents do not see the current state of %n page</numerusform>
            <numerusform>Agents do not see the current state of %n pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old snapshot(s) are no longer used</source>
        <translation>
            <numerusform>%n old snapshot is no longer used</numerusform>
            <numerusform>%n old snapshots are no longer used</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holds %n page(s) that the wiki lacks or cannot read</source>
        <translation>
            <numerusform>Holds %n page that the wiki lacks or cannot read</numerusform>
            <numerusform>Holds %n pages that the wiki lacks or cannot read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot lacks %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>The live snapshot lacks %n page, and agents read nothing else.</numerusform>
            <numerusform>The live snapshot lacks %n pages, and agents read nothing else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot has an older text of %n page(s), and agents read nothing else.</source>
        <translation>
            <numerusform>The live snapshot has an older text of %n page, and agents read nothing else.</numerusform>
            <numerusform>The live snapshot has an older text of %n pages, and agents read nothing else.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The live snapshot still gives agents %n deleted page(s), such as “%1”.</source>
        <translation>
            <numerusform>The live snapshot still gives agents %n deleted page: “%1”.</numerusform>
            <numerusform>The live snapshot still gives agents %n deleted pages, such as “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) parse</source>
        <translation>
            <numerusform>%n page parses</numerusform>
            <numerusform>%n pages parse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) fail</source>
        <translation>
            <numerusform>%n page fails</numerusform>
            <numerusform>%n pages fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) were interrupted</source>
        <translation>
            <numerusform>%n repair was interrupted</numerusform>
            <numerusform>%n repairs were interrupted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s) are running right now</source>
        <translation>
            <numerusform>%n repair is running right now</numerusform>
            <numerusform>%n repairs are running right now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair record(s) cannot be read</source>
        <translation>
            <numerusform>%n repair record cannot be read</numerusform>
            <numerusform>%n repair records cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair would lose %n item(s), such as “%1”, and that loss was not accepted.</source>
        <translation>
            <numerusform>The repair would lose %n item: “%1”, and that loss was not accepted.</numerusform>
            <numerusform>The repair would lose %n items, such as “%1”, and that loss was not accepted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was put back, except for %n file(s).</source>
        <translation>
            <numerusform>Repair %1 was put back, except for %n file.</numerusform>
            <numerusform>Repair %1 was put back, except for %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %1 was undone, and %n file(s) are as they were.</source>
        <translation>
            <numerusform>Repair %1 was undone, and %n file is as it was.</numerusform>
            <numerusform>Repair %1 was undone, and %n files are as they were.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair stopped and was rolled back, except for %n file(s). %1</source>
        <translation>
            <numerusform>The repair stopped and was rolled back, except for %n file. %1</numerusform>
            <numerusform>The repair stopped and was rolled back, except for %n files. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repaired %n file(s).</source>
        <translation>
            <numerusform>Repaired %n file.</numerusform>
            <numerusform>Repaired %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set aside %n file(s) (%1).</source>
        <translation>
            <numerusform>Set aside %n file (%1).</numerusform>
            <numerusform>Set aside %n files (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n file(s) and freed %1.</source>
        <translation>
            <numerusform>Deleted %n file and freed %1.</numerusform>
            <numerusform>Deleted %n files and freed %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) did not succeed.</source>
        <translation>
            <numerusform>%n step did not succeed.</numerusform>
            <numerusform>%n steps did not succeed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Write “%1” as a list of %n item(s).</source>
        <translation>
            <numerusform>Write “%1” as a list of %n item.</numerusform>
            <numerusform>Write “%1” as a list of %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n page(s).</source>
        <translation>
            <numerusform>Add %n page.</numerusform>
            <numerusform>Add %n pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update %n line(s).</source>
        <translation>
            <numerusform>Update %n line.</numerusform>
            <numerusform>Update %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n line(s) for pages that do not exist.</source>
        <translation>
            <numerusform>Drop %n line for a page that does not exist.</numerusform>
            <numerusform>Drop %n lines for pages that do not exist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n repeated line(s).</source>
        <translation>
            <numerusform>Drop %n repeated line.</numerusform>
            <numerusform>Drop %n repeated lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the lines of the %n page(s) that do not parse.</source>
        <translation>
            <numerusform>Keep the line of the %n page that does not parse.</numerusform>
            <numerusform>Keep the lines of the %n pages that do not parse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more page(s).</source>
        <translation>
            <numerusform>The same goes for %n more page.</numerusform>
            <numerusform>The same goes for %n more pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n more such line(s).</source>
        <translation>
            <numerusform>Drop %n more such line.</numerusform>
            <numerusform>Drop %n more such lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %n page(s) that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</source>
        <translation>
            <numerusform>It holds %n page that the wiki lacks or cannot read: “%1”. Restore or fix it first.</numerusform>
            <numerusform>It holds %n pages that the wiki lacks or cannot read, such as “%1”. Restore or fix those first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Repair %n Problem(s)</source>
        <translation>
            <numerusform>&amp;Repair %n Problem</numerusform>
            <numerusform>&amp;Repair %n Problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Change %n File(s)</source>
        <translation>
            <numerusform>&amp;Change %n File</numerusform>
            <numerusform>&amp;Change %n Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restore %n File(s)</source>
        <translation>
            <numerusform>Restore %n File</numerusform>
            <numerusform>Restore %n Files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %n Problem(s)…</source>
        <translation>
            <numerusform>Repair %n Problem…</numerusform>
            <numerusform>Repair %n Problems…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n Choice(s)…</source>
        <translation>
            <numerusform>Review %n Choice…</numerusform>
            <numerusform>Review %n Choices…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) are the same as another but for letter case</source>
        <translation>
            <numerusform>%n path is the same as another but for letter case</numerusform>
            <numerusform>%n paths are the same as another but for letter case</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are not laid out as pk writes</source>
        <translation>
            <numerusform>%n index file is not laid out as pk writes</numerusform>
            <numerusform>%n index files are not laid out as pk writes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n index file(s) are part of another bundle</source>
        <translation>
            <numerusform>%n index file is part of another bundle</numerusform>
            <numerusform>%n index files are part of another bundle</numerusform>
        </translation>
    </message>
</context>
</TS>
