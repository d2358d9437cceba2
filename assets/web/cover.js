// The cover that stands in for the game until it runs, or when it cannot. The build puts this script into the page
// itself, so that it still speaks when no other has loaded. It keeps to what browsers of 2016 can read.

/**
 * The English is in index.html, under the same ids.
 * @type {Record<string, Record<string, string>>}
 */
const TRANSLATIONS = {
  de: {
    loading: "Wird geladen",
    "no-webgl":
      "Das Spiel zeichnet mit WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte in seinen " +
      "Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.",
    "no-webassembly": "Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist.",
    "not-loaded": "Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.",
    stopped: "Das Spiel wurde unterbrochen. Eine gespeicherte Partie kannst du fortsetzen.",
    "too-old": "Dieser Browser ist zu alt. Das Spiel braucht Safari 15.4, Chrome 96, Firefox 96 oder neuer.",
    "no-storage": "Der Speicher des Browsers antwortet nicht.",
    "try-again": "Noch einmal versuchen",
    "play-unsaved": "Ohne Speichern spielen",
  },
  es: {
    loading: "Cargando",
    "no-webgl":
      "El juego dibuja con WebGL, y este navegador no lo tiene o lo tiene desactivado. Activa la aceleración por " +
      "hardware en sus ajustes o prueba con otro navegador.",
    "no-webassembly": "El juego necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.",
    "not-loaded": "No se pudo cargar el juego. Revisa la conexión y vuelve a intentarlo.",
    stopped: "El juego se ha detenido. Si había una partida guardada, podrás continuarla.",
    "too-old": "Este navegador es demasiado antiguo. El juego necesita Safari 15.4, Chrome 96, Firefox 96 o posterior.",
    "no-storage": "El almacenamiento del navegador no responde.",
    "try-again": "Reintentar",
    "play-unsaved": "Jugar sin guardar",
  },
  fr: {
    loading: "Chargement",
    "no-webgl":
      "Le jeu dessine avec WebGL, qui est absent ou désactivé dans ce navigateur. Active l’accélération matérielle " +
      "dans ses paramètres, ou essaie un autre navigateur.",
    "no-webassembly": "Le jeu a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.",
    "not-loaded": "Le jeu n’a pas pu être chargé. Vérifie la connexion et réessaie.",
    stopped: "Le jeu s’est arrêté. Si une partie était enregistrée, tu pourras la reprendre.",
    "too-old": "Ce navigateur est trop ancien. Le jeu demande Safari 15.4, Chrome 96, Firefox 96 ou plus récent.",
    "no-storage": "Le stockage du navigateur ne répond pas.",
    "try-again": "Réessayer",
    "play-unsaved": "Jouer sans enregistrer",
  },
  pt: {
    loading: "Carregando",
    "no-webgl":
      "O jogo desenha com WebGL, que não existe ou está desativado neste navegador. Ative a aceleração de hardware " +
      "nas configurações dele ou tente outro navegador.",
    "no-webassembly": "O jogo precisa de WebAssembly, que não existe ou está desativado neste navegador.",
    "not-loaded": "Não foi possível carregar o jogo. Verifique a conexão e tente de novo.",
    stopped: "O jogo parou. Se havia uma partida salva, você poderá continuá-la.",
    "too-old": "Este navegador é antigo demais. O jogo precisa de Safari 15.4, Chrome 96, Firefox 96 ou mais recente.",
    "no-storage": "O armazenamento do navegador não responde.",
    "try-again": "Tentar de novo",
    "play-unsaved": "Jogar sem salvar",
  },
  ru: {
    loading: "Загрузка",
    "no-webgl":
      "Игре нужен WebGL, а в этом браузере его нет или он выключен. Включите аппаратное ускорение в настройках " +
      "или попробуйте другой браузер.",
    "no-webassembly": "Игре нужен WebAssembly, а в этом браузере его нет или он выключен.",
    "not-loaded": "Не удалось загрузить игру. Проверьте соединение и попробуйте ещё раз.",
    stopped: "Игра остановилась. Сохранённую партию можно будет продолжить.",
    "too-old": "Этот браузер устарел. Игре нужен Safari 15.4, Chrome 96, Firefox 96 или новее.",
    "no-storage": "Хранилище браузера не отвечает.",
    "try-again": "Попробовать снова",
    "play-unsaved": "Играть без сохранения",
  },
};

/** A module whose one table holds references. Of all that the game's module uses, Chrome learnt that last. */
const WITH_REFERENCE_TYPES = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0]);

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag */
function withoutCountry(tag) {
  return tag.split("-")[0].toLowerCase();
}

const WORDED = Object.keys(TRANSLATIONS.de).map((id) => ({ id, english: byId(id).textContent }));

const cover = {
  /**
   * The game's module, on its way; nothing in a browser that cannot run it. A preload would do, but for Safari, which
   * would download it twice.
   * @type {Promise<Response> | undefined}
   */
  download: undefined,

  /** @param {string} tag The language of the page and of the game in it. */
  setLanguage(tag) {
    document.documentElement.lang = tag;
    const words = TRANSLATIONS[withoutCountry(tag)];
    WORDED.forEach(({ id, english }) => (byId(id).textContent = words ? words[id] : english));
  },

  /** @param {"no-webgl" | "no-webassembly" | "too-old" | "not-loaded" | "no-storage" | "stopped"} message */
  show(message) {
    Array.from(byId("messages").children).forEach(({ id }) => (byId(id).hidden = id !== message));
    byId("progress").hidden = true;
    byId("play-unsaved").hidden = message !== "no-storage";
    byId("try-again").hidden = false;
    byId("cover").hidden = false;
  },
};

// Until the game has read its settings, only the browser can say.
const isKnown = (/** @type {string} */ tag) => withoutCountry(tag) === "en" || withoutCountry(tag) in TRANSLATIONS;
cover.setLanguage(navigator.languages.find(isKnown) || "en");
byId("try-again").addEventListener("click", () => location.reload());

if (!("WebAssembly" in window)) {
  cover.show("no-webassembly");
} else if (!("at" in Array.prototype) || !WebAssembly.validate(WITH_REFERENCE_TYPES)) {
  cover.show("too-old");
} else {
  cover.download = fetch("{version}/game_bg.wasm");
  cover.download.catch(() => cover.show("not-loaded"));
  byId("main").addEventListener("error", () => cover.show("not-loaded"));
}
