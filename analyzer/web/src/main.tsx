// The page's entry: picks the view for the address.
import { type FunctionComponent, render } from "preact";
import { about } from "./data/project";
import { hasTable } from "./data/table";
import { currentView, useRoute } from "./ui/route";
import { Search } from "./ui/search";
import { followSystemTheme, Shell } from "./ui/shell";
import { installTooltip } from "./ui/tooltip";
import { CyclesView } from "./views/cycles";
import { DiffView } from "./views/diff";
import { FileView } from "./views/file";
import { FoldersView } from "./views/folders";
import { IncludeView } from "./views/include";
import { MapsView, MapView } from "./views/maps";
import { Missing } from "./views/missing";
import { Overview } from "./views/overview";
import { HeadersView, HeavyView, UnitsView } from "./views/tables";
import "./style/base.css";
import "./style/parts.css";
import "./style/drawings.css";

const VIEWS: { view: string; label?: string; Content: FunctionComponent }[] = [
  { view: "", label: "Overview", Content: Overview },
  { view: "heavy", label: "Heavy", Content: HeavyView },
  { view: "units", label: "Units", Content: UnitsView },
  { view: "headers", label: "Headers", Content: HeadersView },
  { view: "cycles", label: "Cycles", Content: CyclesView },
  { view: "folders", label: "Folders", Content: FoldersView },
  { view: "maps", label: "Maps", Content: MapsView },
  { view: "map", Content: MapView },
  { view: "file", Content: FileView },
  { view: "include", Content: IncludeView },
];

function Report() {
  useRoute();
  const hasMaps = about("maps").number(0) > 0;
  const tabs = VIEWS.flatMap(({ view, label }) =>
    label && (hasMaps || view !== "maps") ? [{ view, label }] : [],
  );
  const Content = VIEWS.find(({ view }) => view === currentView())?.Content;
  return (
    <Shell tabs={tabs} search={<Search />}>
      {Content ? <Content /> : <Missing what="view" name={currentView()} />}
    </Shell>
  );
}

function Comparison() {
  useRoute();
  return (
    <Shell tabs={[]}>
      <DiffView />
    </Shell>
  );
}

followSystemTheme();
installTooltip();
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(hasTable("diff") ? <Comparison /> : <Report />, root);
