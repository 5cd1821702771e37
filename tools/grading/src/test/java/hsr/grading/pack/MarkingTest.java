package hsr.grading.pack;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.checking.Entrant;
import hsr.grading.Examinee;
import hsr.grading.Grader;
import hsr.grading.Mark;
import hsr.grading.Scorecard;
import hsr.grading.sheet.ClassList;
import hsr.grading.sheet.JUnitXml;
import hsr.grading.sheet.ScorePage;
import hsr.model.Algorithm;
import hsr.model.IdImage;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiFunction;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;

class MarkingTest {
    private static final Grader GRADER = new Grader(PackTest.PACK);

    private record Fake(BiFunction<Scene, View, IdImage> images) implements Algorithm {
        @Override
        public String name() {
            return "fake";
        }

        @Override
        public String summary() {
            return "made for a test";
        }

        @Override
        public Renderer prepare(Scene scene, Job job) {
            return (view, frame) -> images.apply(scene, view);
        }
    }

    private static Scorecard grade(String name, BiFunction<Scene, View, IdImage> images) {
        return GRADER.grade(
                        List.of(Examinee.of(new Entrant(name, new Fake(images)), 60)),
                        new Job(2),
                        (examinee, skill) -> {})
                .get(0);
    }

    @Test
    void aCoarseButSoundRendererPassesEverySkill() {
        assertThat(grade("coarse", CoarseRenderer::render).score()).isEqualTo("11 of 11 skills pass");
    }

    /** An id that is no triangle's is an error for an algorithm in Java, and no image. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.MATCH_NONE,
            names = {"COUNTS_FROM_ONE.*", ".*UNASKED"})
    void eachKnownMistakeIsNamedFirstUnderItsOwnSkill(Mistake mistake) {
        Mark first = grade("faulty", (scene, view) -> new Imitation(mistake, scene, view).image())
                .failed()
                .get(0);
        assertThat(first.skill()).isEqualTo(mistake.skill());
        assertThat(first.fault().likelyMistake()).isEqualTo(mistake.sentence());
    }

    @Test
    void aMistakeThatIsNotKnownGetsItsSkillsAdviceAndNoGuess() {
        Scorecard card = grade(
                "loses some triangles",
                (scene, view) ->
                        CoarseRenderer.render(scene, view).map(id -> id >= 20 && id < 30 ? IdImage.NOTHING : id));
        assertThat(card.failed()).singleElement().satisfies(mark -> {
            assertThat(mark.skill()).isEqualTo(Skill.SHARED_EDGES);
            assertThat(mark.fault().likelyMistake()).isEqualTo(Skill.SHARED_EDGES.advice());
        });
    }

    @Test
    void namesAndCausesStayTextInEverySheet() throws Exception {
        String name = "=<script>&\"é";
        List<Scorecard> cards = List.of(
                grade(name, (scene, view) -> {
                    throw new IllegalStateException("]]></p>\u0001");
                }),
                grade("blank", (scene, view) -> new IdImage(view)));
        ByteArrayOutputStream junit = new ByteArrayOutputStream();
        JUnitXml.write(PackTest.PACK, cards, junit);
        Document tests = parse(junit);
        assertThat(tests.getElementsByTagName("testsuite")
                        .item(0)
                        .getAttributes()
                        .getNamedItem("name")
                        .getNodeValue())
                .isEqualTo(name);
        assertThat(tests.getElementsByTagName("failure").getLength()).isEqualTo(22);

        ByteArrayOutputStream html = new ByteArrayOutputStream();
        ScorePage.write(PackTest.PACK, cards, html);
        Document page = parse(html);
        assertThat(page.getElementsByTagName("script").getLength()).isZero();
        assertThat(page.getDocumentElement().getTextContent()).contains(name, "]]></p>?");
        assertThat(page.getElementsByTagName("svg").getLength()).isEqualTo(11 + 2 * 11);

        ByteArrayOutputStream csv = new ByteArrayOutputStream();
        ClassList.write(PackTest.PACK, cards, csv);
        assertThat(csv.toString(StandardCharsets.UTF_8)).hasLineCount(3).contains("\n\"'=<script>&\"\"é\",0,11,0,");
    }

    private static Document parse(ByteArrayOutputStream xml) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.toByteArray()));
    }
}
