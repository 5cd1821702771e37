package hsr.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import hsr.grading.Mark;
import hsr.grading.Scorecard;
import hsr.grading.pack.Pack;
import hsr.grading.pack.Skill;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scorecards as text or as JSON. */
record GradeReport(Pack pack, List<Scorecard> cards) {
    boolean passed() {
        return cards.stream().allMatch(Scorecard::passed);
    }

    void print(PrintWriter out, @Nullable Path page) {
        if (cards.size() == 1) {
            printMarks(cards.get(0), out);
        } else {
            printOverview(out);
        }
        out.println();
        out.println((passed() ? "PASSED" : "FAILED") + " " + pack.describe() + "."
                + (page != null
                        ? " Wrote " + page + "."
                        : passed() ? "" : " Add -o F.html for the pictures and the scenes."));
    }

    private static void printMarks(Scorecard card, PrintWriter out) {
        out.println(card.name() + ": " + card.score() + ".");
        out.println();
        Table table = new Table("lll");
        for (Mark mark : card.marks()) {
            Mark.Fault fault = mark.fault();
            Skill root = fault == null ? null : fault.followsFrom();
            table.row(
                    fault == null ? mark.status() : "FAILED",
                    mark.skill().title(),
                    !mark.isClaimed()
                            ? ""
                            : mark.score() + (root == null ? "" : "; the same mistake as under " + root.title()));
            if (fault != null && root == null) {
                table.row("", "", "Likely mistake: " + fault.likelyMistake());
                table.row(
                        "",
                        "",
                        "Smallest scene: " + fault.smallest().scene()
                                + (fault.smallest().image() == null
                                        ? ""
                                        : ", with " + fault.smallest().fault()) + ".");
            }
        }
        table.print(out);
    }

    private void printOverview(PrintWriter out) {
        Table table = new Table("lrl").row("program", "skills", "fix first");
        for (Scorecard card : cards) {
            table.row(
                    card.name(),
                    card.skillsPassed() + "/" + card.skillsClaimed(),
                    card.failed().stream()
                            .findFirst()
                            .map(mark -> mark.skill().title() + ". "
                                    + Objects.requireNonNull(mark.fault()).likelyMistake())
                            .orElse(""));
        }
        table.print(out);
    }

    record Printed(boolean passed, int pack, long seed, List<Card> programs) {}

    record Card(String name, boolean passed, List<String> failed, List<Entry> skills) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Entry(
            String skill,
            String status,
            int scenes,
            int scenesRight,
            @Nullable String likelyMistake,
            @Nullable String followsFrom,
            @Nullable String smallestScene,
            @Nullable String fault) {
        static Entry of(Mark mark) {
            Optional<Mark.Fault> fault = Optional.ofNullable(mark.fault());
            return new Entry(
                    mark.skill().label(),
                    mark.status(),
                    mark.scenes(),
                    mark.scenesRight(),
                    fault.map(Mark.Fault::likelyMistake).orElse(null),
                    fault.map(Mark.Fault::followsFrom).map(Skill::label).orElse(null),
                    fault.map(own -> own.smallest().exercise().name()).orElse(null),
                    fault.map(own -> own.smallest().fault()).orElse(null));
        }
    }

    Printed toJson() {
        return new Printed(
                passed(),
                Pack.VERSION,
                pack.seed(),
                cards.stream()
                        .map(card -> new Card(
                                card.name(),
                                card.passed(),
                                card.failed().stream()
                                        .map(mark -> mark.skill().label())
                                        .toList(),
                                card.marks().stream().map(Entry::of).toList()))
                        .toList());
    }
}
