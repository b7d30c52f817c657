/// The words that UIKit itself shows, in the app's language. Other languages get the English ones.
package enum SystemWord: Int {
    case back, cancel, done, edit, save, search, delete, more, undo, redo

    private static let english: [String] = words("Back|Cancel|Done|Edit|Save|Search|Delete|More|Undo|Redo")

    /// Model-written, after the wording of iOS.
    private static let translations: [String: String] = [
        "ar": "رجوع|إلغاء|تم|تحرير|حفظ|بحث|حذف|المزيد|تراجع|إعادة",
        "ca": "Enrere|Cancel·la|Fet|Edita|Desa|Cerca|Elimina|Més|Desfés|Refés",
        "cs": "Zpět|Zrušit|Hotovo|Upravit|Uložit|Hledat|Smazat|Další|Odvolat|Opakovat",
        "da": "Tilbage|Annuller|OK|Rediger|Gem|Søg|Slet|Mere|Fortryd|Gentag",
        "de": "Zurück|Abbrechen|Fertig|Bearbeiten|Sichern|Suchen|Löschen|Mehr|Widerrufen|Wiederholen",
        "el": "Πίσω|Ακύρωση|Τέλος|Επεξεργασία|Αποθήκευση|Αναζήτηση|Διαγραφή|Περισσότερα|Αναίρεση|Επανάληψη",
        "es": "Atrás|Cancelar|OK|Editar|Guardar|Buscar|Eliminar|Más|Deshacer|Rehacer",
        "fi": "Takaisin|Kumoa|Valmis|Muokkaa|Tallenna|Etsi|Poista|Lisää|Peru|Tee sittenkin",
        "fr": "Retour|Annuler|OK|Modifier|Enregistrer|Rechercher|Supprimer|Autre|Annuler|Rétablir",
        "he": "הקודם|ביטול|סיום|עריכה|שמירה|חיפוש|מחיקה|עוד|ביטול פעולה|חזרה על הפעולה",
        "hi": "वापस|रद्द करें|पूर्ण|संपादित करें|सहेजें|खोजें|डिलीट करें|अधिक|पहले जैसा करें|फिर से करें",
        "hr": "Natrag|Odustani|OK|Uredi|Spremi|Pretraži|Obriši|Više|Poništi|Ponovi",
        "hu": "Vissza|Mégsem|Kész|Szerkesztés|Mentés|Keresés|Törlés|Továbbiak|Visszavonás|Ismétlés",
        "id": "Kembali|Batalkan|Selesai|Edit|Simpan|Cari|Hapus|Lainnya|Urungkan|Ulangi",
        "it": "Indietro|Annulla|Fine|Modifica|Salva|Cerca|Elimina|Altro|Annulla|Ripristina",
        "ja": "戻る|キャンセル|完了|編集|保存|検索|削除|その他|取り消す|やり直す",
        "ko": "뒤로|취소|완료|편집|저장|검색|삭제|더 보기|실행 취소|실행 복귀",
        "ms": "Balik|Batal|Selesai|Edit|Simpan|Cari|Padam|Lagi|Buat Asal|Buat Semula",
        "nb": "Tilbake|Avbryt|Ferdig|Rediger|Lagre|Søk|Slett|Mer|Angre|Utfør likevel",
        "nl": "Vorige|Annuleer|Gereed|Wijzig|Bewaar|Zoek|Verwijder|Meer|Herstel|Opnieuw",
        "pl": "Wróć|Anuluj|Gotowe|Edytuj|Zachowaj|Szukaj|Usuń|Więcej|Cofnij|Przywróć",
        "pt": "Voltar|Cancelar|OK|Editar|Salvar|Buscar|Apagar|Mais|Desfazer|Refazer",
        "pt-PT": "Voltar|Cancelar|OK|Editar|Guardar|Pesquisar|Apagar|Mais|Desfazer|Refazer",
        "ro": "Înapoi|Anulează|OK|Editează|Salvează|Caută|Șterge|Altele|Înapoi|Refă",
        "ru": "Назад|Отменить|Готово|Править|Сохранить|Поиск|Удалить|Еще|Отменить|Повторить",
        "sk": "Späť|Zrušiť|Hotovo|Upraviť|Uložiť|Vyhľadať|Vymazať|Viac|Odvolať|Obnoviť",
        "sv": "Tillbaka|Avbryt|Klar|Redigera|Spara|Sök|Radera|Mer|Ångra|Gör om",
        "th": "ย้อนกลับ|ยกเลิก|เสร็จสิ้น|แก้ไข|บันทึก|ค้นหา|ลบ|อื่นๆ|เลิกทำ|ทำซ้ำ",
        "tr": "Geri|Vazgeç|Bitti|Düzenle|Kaydet|Ara|Sil|Daha Fazla|Geri Al|Yinele",
        "uk": "Назад|Скасувати|Готово|Змінити|Зберегти|Пошук|Видалити|Ще|Відмінити|Повторити",
        "vi": "Quay lại|Hủy|Xong|Sửa|Lưu|Tìm kiếm|Xóa|Thêm|Hoàn tác|Làm lại",
        "zh-Hans": "返回|取消|完成|编辑|存储|搜索|删除|更多|撤销|重做",
        "zh-Hant": "返回|取消|完成|編輯|儲存|搜尋|刪除|更多|還原|重做",
    ]

    @MainActor private static var matched: [String: [String]] = [:]

    @MainActor package var text: String {
        let choice = LanguageChoice.current
        let language = choice.bundleLanguage
        let words =
            Self.matched[language]
            ?? LanguageTag.matches(for: language, among: Array(Self.translations.keys)).first
            .flatMap { Self.translations[$0].map(Self.words) } ?? Self.english
        Self.matched[language] = words
        return choice.doublesStrings ? words[rawValue].doubled : words[rawValue]
    }

    private static func words(_ list: String) -> [String] { list.split(separator: "|").map(String.init) }
}
