package hsr.grading.sheet;

import hsr.grading.Mark;
import hsr.grading.Scorecard;
import hsr.grading.pack.Pack;
import hsr.io.JUnitReport;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A suite for each renderer and a test for each skill, as CI servers read them. */
public final class JUnitXml {
    private JUnitXml() {}

    public static void write(Pack pack, List<Scorecard> cards, OutputStream out) throws IOException {
        JUnitReport.write(
                "hsr grade, " + pack.describe(),
                cards.stream()
                        .map(card -> new JUnitReport.Suite(
                                card.name(),
                                card.marks().stream().map(JUnitXml::test).toList()))
                        .toList(),
                out);
    }

    private static JUnitReport.Test test(Mark mark) {
        String skill = mark.skill().label();
        Mark.Fault fault = mark.fault();
        if (fault != null) {
            return new JUnitReport.Test(
                    skill,
                    JUnitReport.Result.FAILURE,
                    fault.likelyMistake(),
                    mark.score() + ". " + fault.smallest().scene() + ": "
                            + fault.smallest().fault() + ".");
        }
        return mark.isClaimed()
                ? JUnitReport.Test.passed(skill)
                : new JUnitReport.Test(skill, JUnitReport.Result.SKIPPED, mark.status(), "");
    }
}
