package hsr.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.harness.Entrant;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.Outcome;
import hsr.model.Culling;
import hsr.model.Labels;
import hsr.model.View;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts that all commands' JSON shares. */
final class Json {
    private Json() {}

    static void print(Object value, PrintWriter out) {
        try {
            out.println(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(value));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, @Nullable Object> of(NamedScene scene, View view, IdKind idKind) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("scene", scene.name());
        json.put("faces", scene.scene().faceCount());
        json.put("triangles", scene.scene().triangleCount());
        json.put("size", view.width() + "x" + view.height());
        json.put("samples", view.samplesAcross() + "x" + view.samplesDown());
        json.put("matrix", view.matrix());
        json.put("clip", Labels.of(view.depthRange()));
        json.put("cull", view.cullsBackFaces());
        json.put("cullByMaterial", view.culling() == Culling.BY_MATERIAL);
        json.put("notes", scene.model().notes());
        json.put("idKind", Labels.of(idKind));
        return json;
    }

    /** One run, whose outcome is the SHA-256 of its image. */
    static Map<String, @Nullable Object> of(Entrant entrant, Outcome<String> outcome) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("algorithm", entrant.label());
        json.put("exact", entrant.algorithm().isExact());
        if (outcome instanceof Outcome.Finished<String> finished) {
            json.put("status", "ok");
            json.put("sha256", finished.image());
            json.put("threads", finished.cost().threads());
            json.put("prepareMillis", finished.cost().prepareMillis());
            json.put("renderMillis", finished.cost().renderMillis());
            json.put("counters", finished.cost().counters());
            json.put("exactDecisions", finished.cost().exactDecisions());
        } else if (outcome instanceof Outcome.Failed<String> failed) {
            json.put("status", Labels.of(failed.failure()));
            json.put("cause", failed.cause());
        }
        return json;
    }
}
