package hsr.grading.sheet;

import hsr.grading.Mark;
import hsr.grading.Scorecard;
import hsr.grading.pack.Pack;
import hsr.io.Element;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A suite for each renderer and a test for each skill, as CI servers read them. */
public final class JUnitXml {
    private JUnitXml() {}

    public static void write(Pack pack, List<Scorecard> cards, OutputStream out) throws IOException {
        new Element("testsuites", "name", "hsr grade, " + pack.describe())
                .withAll(cards.stream().map(JUnitXml::suite))
                .write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>", out);
    }

    private static Element suite(Scorecard card) {
        return new Element(
                        "testsuite",
                        "name",
                        card.name(),
                        "tests",
                        card.marks().size(),
                        "failures",
                        card.failed().size(),
                        "errors",
                        0,
                        "skipped",
                        card.marks().size() - card.skillsClaimed())
                .withAll(card.marks().stream().map(mark -> test(card, mark)));
    }

    private static Element test(Scorecard card, Mark mark) {
        Element test = new Element(
                "testcase", "classname", card.name(), "name", mark.skill().label());
        Mark.Fault fault = mark.fault();
        if (fault != null) {
            test.with(new Element("failure", "message", fault.likelyMistake())
                    .with(mark.score() + ". " + fault.smallest().scene() + ": "
                            + fault.smallest().fault() + "."));
        }
        return mark.isClaimed() ? test : test.with(new Element("skipped", "message", mark.status()));
    }
}
