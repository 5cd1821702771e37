package hsr.grading.sheet;

import hsr.grading.Mark;
import hsr.grading.Scorecard;
import hsr.grading.pack.Pack;
import hsr.grading.pack.Skill;
import hsr.io.Csv;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A CSV file with a row for each renderer. A skill is 1 if it passed, 0 if it failed, and blank if not claimed. */
public final class ClassList {
    private ClassList() {}

    public static void write(Pack pack, List<Scorecard> cards, OutputStream out) throws IOException {
        List<String> header = new ArrayList<>(List.of("program", "skillsPassed", "skillsClaimed"));
        Arrays.stream(Skill.values()).map(Skill::label).forEach(header::add);
        header.addAll(List.of("firstFailed", "likelyMistake", "pack", "seed"));
        Csv.write(header, cards.stream().map(card -> row(pack, card)), out);
    }

    private static List<Object> row(Pack pack, Scorecard card) {
        List<Object> row = new ArrayList<>(List.of(card.name(), card.skillsPassed(), card.skillsClaimed()));
        Arrays.stream(Skill.values())
                .map(card::markOf)
                .forEach(mark -> row.add(!mark.isClaimed() ? "" : mark.fault() == null ? "1" : "0"));
        Optional<Mark> first = card.failed().stream().findFirst();
        row.add(first.map(mark -> mark.skill().label()).orElse(""));
        row.add(first.map(Mark::fault).map(Mark.Fault::likelyMistake).orElse(""));
        row.addAll(List.of(Pack.VERSION, pack.seed()));
        return row;
    }
}
