package hsr.benchmarks.report;

import hsr.benchmarks.analysis.Point;
import hsr.benchmarks.results.Result;
import hsr.benchmarks.results.Work;
import hsr.checking.Catalogue;
import hsr.io.Text;
import hsr.model.Parameters;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** An algorithm's counters, as a table shows them. */
final class CounterTexts {
    private static final String DECISIONS = "exactDecisions";
    private static final String SHARE = "exactPerMillion";
    private static final Catalogue INSTALLED = Catalogue.installed();

    private final Map<String, String> meanings = new HashMap<>();

    /** Results from 0.1.0 hold no meanings. Today's serve, if the method is the same. */
    CounterTexts(Result cell) {
        INSTALLED.algorithms().stream()
                .filter(algorithm -> cell.earlierMethod().isEmpty()
                        && algorithm.name().equals(Parameters.nameIn(cell.cell().algorithm())))
                .forEach(algorithm -> meanings.putAll(algorithm.counterMeanings()));
        meanings.putAll(cell.counterMeanings());
        meanings.put(DECISIONS, "geometric questions that doubles could not decide");
        meanings.put(SHARE, "those, in a million questions that were put to the filters");
    }

    String meaningOf(String counter) {
        return meanings.getOrDefault(counter, "not stated");
    }

    static Map<String, String> valuesOf(Point point) {
        Map<String, String> values = new LinkedHashMap<>();
        point.counters().forEach((name, mean) -> values.put(name, count(mean)));
        double questions = point.meanOf(Result::work, Work::questions);
        if (questions > 0) {
            double exact = point.meanOf(Result::work, Work::exactDecisions);
            values.put(DECISIONS, count(exact));
            values.put(SHARE, count(1e6 * exact / questions));
        }
        return values;
    }

    private static String count(double mean) {
        return mean > 0 && mean < 1 ? "< 1" : Text.whole(Math.round(mean));
    }
}
